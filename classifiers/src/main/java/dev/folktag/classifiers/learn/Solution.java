package dev.folktag.classifiers.learn;

import java.util.Arrays;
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

  /** Returns the whole weight of each of the problem's features for one label. */
  public double[] denseWeights(int label, int features) {
    double[] dense = new double[features];
    Arrays.fill(dense, classifiers.get(label).base());
    for (Weights part : List.of(classifiers.get(label).own(), shared)) {
      for (int i = 0; i < part.features().length; i++) {
        dense[part.features()[i]] += part.values()[i];
      }
    }
    return dense;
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
