package dev.folktag.core;

/**
 * Names the features of a document and counts them. Training gives each name an append-only id, and
 * weights the counts in a later stage.
 *
 * <p>An extractor is called from many threads at once, and must always give the same features for
 * the same document.
 */
public interface FeatureExtractor {
  /** Returns the name under which a model remembers this extractor. */
  String id();

  /** Reports a document's features. It must not look at the document's tags. */
  void extract(Document document, Sink sink);

  /** Returns the factor by which TF-IDF scales a feature: 1 for an ordinary word. */
  default double emphasis(String feature) {
    return 1;
  }

  /** Returns the settings that a model must store to extract the same features again. */
  default byte[] state() {
    return new byte[0];
  }

  /** Returns an extractor that behaves like the one whose {@link #state} is given. */
  default FeatureExtractor restore(byte[] state) {
    return this;
  }

  /** Receives features. Names are read during the call, so one buffer can serve for all. */
  @FunctionalInterface
  interface Sink {
    /** Adds a positive count to a feature. */
    void add(CharSequence feature, float count);

    /** Counts a feature once. */
    default void add(CharSequence feature) {
      add(feature, 1);
    }

    /**
     * Counts one word of the running text, as opposed to a derived feature such as a word pair. A
     * model looks for tags' names among the words, and reports what share of them it knows.
     */
    default void word(CharSequence word) {
      add(word, 1);
    }
  }
}
