package dev.folktag.classifiers.input;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.features.Vocabulary;
import dev.folktag.text.TextFeatures;

/** Counts one document after another under a vocabulary's ids. For one thread. */
public final class Extraction implements FeatureExtractor.Sink {
  private final FeatureExtractor extractor;
  private final Vocabulary vocabulary;
  private final boolean learning;
  private final FeatureRow row = new FeatureRow();
  private int words;
  private int knownWords;
  private float total;
  private float known;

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
    total = 0;
    known = 0;
    extractor.extract(document, this);
    return row;
  }

  /** Returns the sum of the last document's counts, known to the vocabulary or not. */
  public float total() {
    return total;
  }

  /** Returns the share of the last document's words that are known, or of its features if none. */
  public double knownShare() {
    if (words > 0) {
      return (double) knownWords / words;
    }
    return total > 0 ? known / total : 0;
  }

  @Override
  public void add(CharSequence feature, float count) {
    if (!Float.isFinite(count)) {
      throw new FolktagException(extractor.id() + " counted \"" + feature + "\" as " + count);
    }
    if (count != 0) {
      note(feature, count);
    }
  }

  @Override
  public void word(CharSequence word) {
    words++;
    knownWords += note(word, 1) ? 1 : 0;
  }

  private boolean note(CharSequence feature, float count) {
    int id = learning ? vocabulary.add(feature) : vocabulary.find(feature);
    total += Math.abs(count);
    if (id == Vocabulary.UNKNOWN) {
      return false;
    }
    known += Math.abs(count);
    row.add(id, count);
    return true;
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
