package dev.folktag.classifiers;

import java.util.List;

/**
 * Why a document has the probability that it has for a tag.
 *
 * @param tag the tag, as the model spells it
 * @param probability the same as tagging gives; 0 if the model knows no word of the document
 * @param mentioned whether the document has the words of the tag's name, which counts beyond their
 *     weights
 * @param words all of its words that have a weight, from the most in favour to the most against
 */
public record Explanation(
    String tag, double probability, boolean mentioned, List<WeightedWord> words) {
  /** Copies the words. */
  public Explanation {
    words = List.copyOf(words);
  }

  /** Returns up to {@code count} of the words in favour, strongest first. */
  public List<WeightedWord> inFavour(int count) {
    return words.stream().filter(word -> word.weight() > 0).limit(count).toList();
  }
}
