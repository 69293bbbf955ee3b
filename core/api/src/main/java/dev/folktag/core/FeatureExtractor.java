package dev.folktag.core;

import java.util.List;
import java.util.function.UnaryOperator;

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

  /**
   * Returns the words that {@link #extract} would report for a short text. A model uses them to see
   * whether a document mentions a tag's name; with none, it does without that evidence.
   */
  default List<String> words(String text) {
    return List.of();
  }

  /** Returns how to show features to a reader of this document, such as a stem as it is written. */
  default UnaryOperator<String> spelling(Document document) {
    return UnaryOperator.identity();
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

    /** Counts a feature, such as a date, that is no reason for a tag unless some other is known. */
    default void context(CharSequence feature) {
      add(feature, 1);
    }

    /**
     * Counts one word of the running text, as opposed to a derived feature such as a word pair. A
     * model reports what share of the words it knows, and is less sure when that is unusually low.
     */
    default void word(CharSequence word) {
      add(word, 1);
    }
  }
}
