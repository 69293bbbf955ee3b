package dev.folktag.classifiers.input;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.features.Vocabulary;
import dev.folktag.text.TextFeatures;
import java.util.BitSet;

/** Counts one document after another under a vocabulary's ids. For one thread. */
public final class Extraction implements FeatureExtractor.Sink {
  private final FeatureExtractor extractor;
  private final Vocabulary vocabulary;
  private final boolean learning;
  private final FeatureRow row = new FeatureRow();
  private final BitSet wordIds = new BitSet();
  private int words;
  private int knownWords;
  private int others;
  private int knownOthers;

  /** A learning extraction adds new names to the vocabulary; any other passes them over. */
  Extraction(FeatureExtractor extractor, Vocabulary vocabulary, boolean learning) {
    this.extractor = extractor;
    this.vocabulary = vocabulary;
    this.learning = learning;
  }

  /** Returns the document's counts, which are good until the next call. */
  public FeatureRow count(Document document) {
    requireSuitable(document);
    row.clear();
    words = 0;
    knownWords = 0;
    others = 0;
    knownOthers = 0;
    extractor.extract(document, this);
    return row;
  }

  /** Returns how many of the last document's words are known; of its features, if it has none. */
  public Coverage coverage() {
    return words > 0 ? new Coverage(knownWords, words) : new Coverage(knownOthers, others);
  }

  /** Returns the ids that have been counted as words, while learning. */
  BitSet wordIds() {
    return wordIds;
  }

  /** Returns the number of words in the last document. */
  int words() {
    return words;
  }

  @Override
  public void add(CharSequence feature, float count) {
    if (!Float.isFinite(count)) {
      throw new FolktagException(extractor.id() + " counted \"" + feature + "\" as " + count);
    }
    if (count != 0) {
      others++;
      knownOthers += note(feature, count) == Vocabulary.UNKNOWN ? 0 : 1;
    }
  }

  @Override
  public void word(CharSequence word) {
    words++;
    int id = note(word, 1);
    knownWords += id == Vocabulary.UNKNOWN ? 0 : 1;
    if (learning) {
      wordIds.set(id);
    }
  }

  private int note(CharSequence feature, float count) {
    int id = learning ? vocabulary.add(feature) : vocabulary.find(feature);
    if (id != Vocabulary.UNKNOWN) {
      row.add(id, count);
    }
    return id;
  }

  /** Text where vectors are expected, or the reverse, would silently get no tags. */
  private void requireSuitable(Document document) {
    boolean hasVector = document.vector().isPresent();
    if (extractor instanceof ReadyVectors && !hasVector && hasText(document)) {
      throw unsuitable(document, "text", "ready-made vectors");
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
