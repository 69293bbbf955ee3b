package dev.folktag.classifiers.input;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.NameBatch;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.text.TextFeatures;
import java.util.BitSet;

/** Counts one document after another under a vocabulary's ids. For one thread. */
public final class Extraction implements FeatureExtractor.Sink {
  private static final byte WORD = 0;
  private static final byte CONTEXT = 1;
  private static final byte OTHER = 2;

  private final FeatureExtractor extractor;
  private final Vocabulary vocabulary;
  private final Rarities rarities;
  private final Dimensions dimensions;
  private final boolean learning;
  private final FeatureRow row = new FeatureRow();
  private final BitSet wordIds = new BitSet();
  private final Tally words = new Tally();
  private final Tally others = new Tally();
  private final NameBatch pending = new NameBatch();
  private final float[] counts = new float[NameBatch.CAPACITY];
  private final byte[] kinds = new byte[NameBatch.CAPACITY];
  private int contexts;

  /** For the low indices of ready-made vectors, the id plus one, once it has been looked up. */
  private int[] idsByIndex = new int[0];

  /** A learning extraction adds new names to the vocabulary; any other passes them over. */
  Extraction(
      FeatureExtractor extractor,
      Vocabulary vocabulary,
      Rarities rarities,
      Dimensions dimensions,
      boolean learning) {
    this.dimensions = dimensions;
    this.extractor = extractor;
    this.vocabulary = vocabulary;
    this.rarities = rarities;
    this.learning = learning;
  }

  /** Returns an extraction that adds each new name to a vocabulary. */
  public static Extraction learning(FeatureExtractor extractor, Vocabulary vocabulary) {
    return new Extraction(extractor, vocabulary, Rarities.NONE, Dimensions.ANY, true);
  }

  /** Returns the document's counts, which are good until the next call. */
  public FeatureRow count(Document document) {
    requireSuitable(document);
    row.clear();
    words.clear();
    others.clear();
    contexts = 0;
    if (!learning && extractor instanceof ReadyVectors) {
      document.vector().ifPresent(this::countVector);
    } else {
      extractor.extract(document, this);
      countPending();
    }
    return row;
  }

  /** Does what {@link ReadyVectors} would, without spelling out an index that it has met. */
  private void countVector(SparseVector vector) {
    if (idsByIndex.length == 0) {
      idsByIndex = new int[vocabulary.size()];
    }
    for (int i = 0; i < vector.size(); i++) {
      int index = vector.index(i);
      int id = index < idsByIndex.length ? idsByIndex[index] - 1 : Vocabulary.UNKNOWN;
      if (id == Vocabulary.UNKNOWN) {
        id = vocabulary.find(Integer.toString(index));
        if (index < idsByIndex.length) {
          idsByIndex[index] = id + 1;
        }
      }
      note(id, vector.value(i), OTHER);
    }
  }

  /** Returns how well the last document is known. */
  public Coverage coverage() {
    Tally tally = words.total > 0 ? words : others;
    return new Coverage(tally.known, tally.total, tally.surprise);
  }

  /** Returns the ids that have been counted as words, while learning. */
  public BitSet wordIds() {
    return wordIds;
  }

  /** Returns the number of words in the last document. */
  public int words() {
    return words.total;
  }

  @Override
  public void add(CharSequence feature, float count) {
    if (!Float.isFinite(count)) {
      throw new FolktagException(extractor.id() + " counted \"" + feature + "\" as " + count);
    }
    if (count != 0) {
      queue(feature, count, OTHER);
    }
  }

  @Override
  public void context(CharSequence feature) {
    queue(feature, 1, CONTEXT);
  }

  /** Returns whether the last document has a known feature besides its context. */
  public boolean hasContent() {
    return row.size() > contexts;
  }

  @Override
  public void word(CharSequence word) {
    queue(word, 1, WORD);
  }

  private void queue(CharSequence feature, float count, byte kind) {
    counts[pending.size()] = count;
    kinds[pending.size()] = kind;
    pending.add(feature);
    if (pending.size() == NameBatch.CAPACITY) {
      countPending();
    }
  }

  private void countPending() {
    if (learning) {
      vocabulary.add(pending);
    } else {
      vocabulary.find(pending);
    }
    for (int i = 0; i < pending.size(); i++) {
      note(pending.id(i), counts[i], kinds[i]);
    }
    pending.clear();
  }

  private void note(int id, float count, byte kind) {
    int before = row.size();
    if (id != Vocabulary.UNKNOWN) {
      row.add(id, count);
    }
    if (kind == WORD) {
      words.add(id, rarities);
      if (learning) {
        wordIds.set(id);
      }
    } else if (kind == CONTEXT) {
      contexts += row.size() - before;
    } else if (words.total == 0) {
      others.add(id, rarities);
    }
  }

  private static final class Tally {
    int known;
    int total;
    float surprise;

    void add(int id, Rarities rarities) {
      total++;
      known += id == Vocabulary.UNKNOWN ? 0 : 1;
      surprise += rarities.of(id);
    }

    void clear() {
      known = 0;
      total = 0;
      surprise = 0;
    }
  }

  /** Text where vectors are expected, or the reverse, would silently get the wrong tags. */
  private void requireSuitable(Document document) {
    boolean hasVector = document.vector().isPresent();
    if (extractor instanceof ReadyVectors && !hasVector && hasText(document)) {
      throw unsuitable(document, "text", "ready-made vectors");
    }
    if (extractor instanceof ReadyVectors && hasVector) {
      SparseVector vector = document.vector().get();
      if (!(document.title().isBlank() && document.text().isBlank())) {
        throw unsuitable(
            document, "both text and a vector", "vectors alone, so its text would be lost");
      }
      if (!dimensions.admit(vector)) {
        throw unsuitable(
            document,
            Dimensions.length(vector) + " dimensions",
            "vectors of " + dimensions.count());
      }
    }
    if (extractor instanceof TextFeatures && hasVector) {
      throw unsuitable(document, "a ready-made vector", "text");
    }
  }

  private static boolean hasText(Document document) {
    return !(document.title().isBlank() && document.text().isBlank() && document.url().isBlank());
  }

  private FolktagException unsuitable(Document document, String has, String expected) {
    String subject = document.id().isEmpty() ? "a document" : "document \"" + document.id() + "\"";
    String reason = learning ? "this training is on " : "the model was trained on ";
    return new FolktagException(subject + " has " + has + ", but " + reason + expected);
  }
}
