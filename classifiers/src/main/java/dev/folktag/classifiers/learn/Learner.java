package dev.folktag.classifiers.learn;

import java.util.List;
import java.util.stream.Stream;

/**
 * Learns linear classifiers for sibling nodes of a hierarchy. It returns plain weights, so loading
 * a model never needs its learner. It is called from many threads at once, and must give the same
 * answer to the same problem.
 */
public interface Learner {
  /** Learns a classifier for each label of the problem, in order. */
  Solution solve(Problem problem);

  /**
   * Solves the problem on each subset of its rows, and last on all of them. The drafts show how the
   * classifiers do on rows that they have not seen. Override this only to share work.
   *
   * @param subsets rows in ascending order; a subset may be empty
   */
  default List<Solution> solveWithDrafts(Problem problem, List<int[]> subsets) {
    return Stream.concat(subsets.stream().map(problem::select), Stream.of(problem))
        .map(this::solve)
        .toList();
  }

  /** Returns the name and settings that a model records. */
  String description();

  /** Returns what this learner reads and what its scores mean. */
  default Kind kind() {
    return Kind.MARGIN;
  }

  /** Returns whether problems should come with their ancestors' totals. */
  default boolean usesAncestors() {
    return false;
  }

  /**
   * Returns this learner with each classifier confined to the features of most information gain
   * among its parent's documents.
   */
  default Learner onBestFeatures(int features) {
    return new SelectingLearner(this, (int) positive("features", features));
  }

  /**
   * Returns this learner trained for each tag on its latest 2,000 documents and as many others,
   * with Platt scaling. Its scores are log odds, for use with Boolean or multiplicative scoring.
   *
   * @param realRatio whether the sigmoid is fitted at the corpus's class ratio, not the sample's
   */
  default Learner onBalancedSamples(boolean realRatio) {
    return new BalancedLearner(this, realRatio);
  }

  /** Returns the most labels that one problem should have. */
  default int labelsPerProblem() {
    return 1;
  }

  /** What a learner reads and what its scores mean. */
  enum Kind {
    /** Reads rows of length 1, and aims at scores of +1 or more for yes and -1 or less for no. */
    MARGIN,
    /** Reads raw counts, and scores the log odds of yes. */
    LOG_ODDS
  }

  /** Returns the default: a linear SVM that trains sixteen siblings in each pass over the rows. */
  static Learner svm() {
    return new BlockedSvm(Cost.AUTOMATIC);
  }

  /** Returns the default SVM with a fixed cost C; a larger one fits the corpus more closely. */
  static Learner svm(double cost) {
    return new BlockedSvm(new Cost(positive("cost", cost)));
  }

  /** Returns Tribuo's linear SVM, with the loss and cost of {@link #svm()}. */
  static Learner tribuoSvm() {
    return new TribuoSvm(Cost.AUTOMATIC);
  }

  /** Returns Tribuo's linear SVM with the plain hinge loss and no pruning, as in both papers. */
  static Learner tribuoHingeSvm(double cost) {
    return new TribuoSvm(true, new Cost(positive("cost", cost)), TribuoSvm.TOLERANCE, 0);
  }

  /** Returns multinomial Naive Bayes on raw counts, with Laplace smoothing. */
  static Learner naiveBayes() {
    return naiveBayes(1);
  }

  /** Returns multinomial Naive Bayes that adds this much to every count. */
  static Learner naiveBayes(double smoothing) {
    return new NaiveBayes(positive("smoothing", smoothing), 0);
  }

  /**
   * Returns multinomial Naive Bayes in which each node's word frequencies are shrunk towards its
   * parent's, and so on up the hierarchy, which steadies those of rare tags.
   *
   * @param strength how many words of its own a node needs to count as much as its parent does
   */
  static Learner shrunkNaiveBayes(double strength) {
    return new NaiveBayes(0, positive("strength", strength));
  }

  private static double positive(String name, double value) {
    if (!(value > 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(name + " must be a positive number, not " + value);
    }
    return value;
  }
}
