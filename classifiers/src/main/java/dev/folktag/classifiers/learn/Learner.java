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

  /** Returns multinomial Naive Bayes on raw counts, with Laplace smoothing. */
  static Learner naiveBayes() {
    return naiveBayes(1);
  }

  /** Returns multinomial Naive Bayes that adds this much to every count. */
  static Learner naiveBayes(double smoothing) {
    return new NaiveBayes(positive("smoothing", smoothing));
  }

  private static double positive(String name, double value) {
    if (!(value > 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(name + " must be a positive number, not " + value);
    }
    return value;
  }
}
