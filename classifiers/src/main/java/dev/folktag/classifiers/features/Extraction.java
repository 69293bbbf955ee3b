package dev.folktag.classifiers.features;

import dev.folktag.classifiers.features.DocumentFeatures.Role;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.core.internal.NameBatch;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.text.TextFeatures;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Analyses each document once, and counts it under one or more vocabularies. For one thread. */
public final class Extraction implements FeatureExtractor.Sink {
  private final FeatureExtractor extractor;
  private final List<Vocabulary> vocabularies;
  private final List<DocumentFeatures> counted;
  private final Dimensions dimensions;

  /** The features that are words. Only an extraction that adds names to its vocabulary has it. */
  private final @Nullable BitSet learnedWords;

  private final NameBatch pending = new NameBatch();
  private final float[] counts = new float[NameBatch.CAPACITY];
  private final Role[] roles = new Role[NameBatch.CAPACITY];
  private float squares;

  /** By vocabulary and vector index, the id plus two, or 0 until it has been looked up. */
  private int[][] idsByIndex = {};

  /** Counts the known features of each of some spaces, which share an extractor. */
  public Extraction(List<FeatureSpace> spaces) {
    extractor = spaces.get(0).extractor();
    vocabularies = spaces.stream().map(FeatureSpace::vocabulary).toList();
    counted = spaces.stream().map(space -> new DocumentFeatures(space.rarities())).toList();
    dimensions = Dimensions.of(spaces.get(0));
    learnedWords = null;
  }

  /** Adds each new name to a vocabulary, and marks those that are words. */
  public Extraction(FeatureExtractor extractor, Vocabulary vocabulary, BitSet words) {
    this.extractor = extractor;
    vocabularies = List.of(vocabulary);
    counted = List.of(new DocumentFeatures(Rarities.NONE));
    dimensions = Dimensions.ANY;
    learnedWords = words;
  }

  /** Returns the document's counts under each vocabulary, which are good until the next call. */
  public List<DocumentFeatures> count(Document document) {
    requireSuitable(document);
    counted.forEach(DocumentFeatures::clear);
    squares = 0;
    if (learnedWords == null && extractor instanceof ReadyVectors) {
      document.vector().ifPresent(this::countVector);
    } else {
      extractor.extract(document, this);
      countPending();
    }
    return counted;
  }

  /** Returns the sum of the squares of all that the last document reported, known or not. */
  public float squares() {
    return squares;
  }

  /** Does what {@link ReadyVectors} would, without spelling out an index that it has met. */
  private void countVector(SparseVector vector) {
    if (idsByIndex.length == 0) {
      idsByIndex = new int[vocabularies.size()][vocabularies.get(0).size()];
    }
    for (int i = 0; i < vector.size(); i++) {
      squares += vector.value(i) * vector.value(i);
      for (int space = 0; space < idsByIndex.length; space++) {
        counted.get(space).add(idOf(vector.index(i), space), vector.value(i), Role.OTHER);
      }
    }
  }

  private int idOf(int index, int space) {
    int[] ids = idsByIndex[space];
    if (index < ids.length && ids[index] != 0) {
      return ids[index] - 2;
    }
    int id = vocabularies.get(space).find(Integer.toString(index));
    if (index < ids.length) {
      ids[index] = id + 2;
    }
    return id;
  }

  @Override
  public void add(CharSequence feature, float count) {
    if (!Float.isFinite(count)) {
      throw new FolktagException(extractor.id() + " counted \"" + feature + "\" as " + count);
    }
    if (count != 0) {
      queue(feature, count, Role.OTHER);
    }
  }

  @Override
  public void context(CharSequence feature) {
    queue(feature, 1, Role.CONTEXT);
  }

  @Override
  public void word(CharSequence word) {
    queue(word, 1, Role.WORD);
  }

  private void queue(CharSequence feature, float count, Role role) {
    squares += count * count;
    counts[pending.size()] = count;
    roles[pending.size()] = role;
    pending.add(feature);
    if (pending.size() == NameBatch.CAPACITY) {
      countPending();
    }
  }

  private void countPending() {
    for (int space = 0; space < counted.size(); space++) {
      if (learnedWords != null) {
        vocabularies.get(space).add(pending);
      } else {
        vocabularies.get(space).find(pending);
      }
      DocumentFeatures features = counted.get(space);
      for (int i = 0; i < pending.size(); i++) {
        features.add(pending.id(i), counts[i], roles[i]);
        if (learnedWords != null && roles[i] == Role.WORD) {
          learnedWords.set(pending.id(i));
        }
      }
    }
    pending.clear();
  }

  /** Text where vectors are expected, or the reverse, would silently get the wrong tags. */
  private void requireSuitable(Document document) {
    SparseVector vector = document.vector().orElse(null);
    if (extractor instanceof TextFeatures && vector != null) {
      throw unsuitable(document, "a ready-made vector", "text");
    } else if (!(extractor instanceof ReadyVectors)) {
      return;
    }
    boolean hasText = !(document.title().isBlank() && document.text().isBlank());
    if (vector == null && (hasText || !document.url().isBlank())) {
      throw unsuitable(document, "text", "ready-made vectors");
    } else if (hasText) {
      throw unsuitable(
          document, "both text and a vector", "vectors alone, so its text would be lost");
    } else if (vector != null && !dimensions.admit(vector)) {
      throw unsuitable(
          document, Dimensions.length(vector) + " dimensions", "vectors of " + dimensions.count());
    }
  }

  private FolktagException unsuitable(Document document, String has, String expected) {
    String subject = document.id().isEmpty() ? "a document" : "document \"" + document.id() + "\"";
    String reason = learnedWords != null ? "this training is on " : "the model was trained on ";
    return new FolktagException(subject + " has " + has + ", but " + reason + expected);
  }
}
