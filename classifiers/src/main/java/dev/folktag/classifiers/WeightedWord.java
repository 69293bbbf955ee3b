package dev.folktag.classifiers;

import java.util.Locale;

/**
 * A word's part in a tag.
 *
 * @param word a word, a pair of words, or another feature
 * @param weight what it adds to the scores of the classifiers on the way to the tag; it is negative
 *     if the word speaks against the tag
 */
public record WeightedWord(String word, double weight) {
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s %+.2f", word, weight);
  }
}
