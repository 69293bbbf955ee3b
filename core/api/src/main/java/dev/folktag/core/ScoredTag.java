package dev.folktag.core;

import java.util.Locale;

/**
 * A tag suggested for a document.
 *
 * @param tag the tag's name
 * @param probability the chance, from 0 to 1, that the document has it
 */
public record ScoredTag(String tag, double probability) {
  /** Checks that the probability is one. */
  public ScoredTag {
    if (!(probability >= 0 && probability <= 1)) {
      throw new IllegalArgumentException("probability must be from 0 to 1, not " + probability);
    }
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s %.2f", tag, probability);
  }
}
