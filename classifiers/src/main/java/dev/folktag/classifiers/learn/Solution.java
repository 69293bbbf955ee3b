package dev.folktag.classifiers.learn;

import java.util.List;

/**
 * A classifier for each label of a problem. A row x scores Σ (own + shared + base) · x + bias. The
 * last two weights let Naive Bayes, which has an opinion on every word, stay sparse.
 *
 * @param classifiers what each label has of its own
 * @param shared weights that all of them add
 */
public record Solution(List<Classifier> classifiers, Weights shared) {
  /** Creates a solution whose classifiers share nothing. */
  public Solution(List<Classifier> classifiers) {
    this(classifiers, Weights.NONE);
  }

  /**
   * One label's classifier.
   *
   * @param own its weights
   * @param base a weight added to that of every feature, within the problem's rows or not
   * @param bias the score of an empty row
   * @param subset if not empty, the row is first scaled to length 1 over these features
   */
  public record Classifier(Weights own, float base, float bias, int[] subset) {
    /** Creates a classifier in which a feature that is not listed weighs nothing. */
    public Classifier(Weights own, float bias) {
      this(own, 0, bias, new int[0]);
    }
  }
}
