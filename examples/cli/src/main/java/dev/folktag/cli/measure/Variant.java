package dev.folktag.cli.measure;

import java.util.List;

/** The four kinds of model that are compared. */
public enum Variant {
  FLAT_BAYES("nb", false),
  HIERARCHICAL_BAYES("nb", true),
  FLAT_SVM("svm", false),
  HIERARCHICAL_SVM("svm", true);

  /** The variants that are tested against their {@link #flat} twins. */
  public static final List<Variant> HIERARCHICAL = List.of(HIERARCHICAL_BAYES, HIERARCHICAL_SVM);

  private final String learner;
  private final boolean hierarchical;

  Variant(String learner, boolean hierarchical) {
    this.learner = learner;
    this.hierarchical = hierarchical;
  }

  /** Returns "nb" or "svm", as on the command line. */
  public String learner() {
    return learner;
  }

  public boolean isBayes() {
    return learner.equals("nb");
  }

  public boolean isHierarchical() {
    return hierarchical;
  }

  /** Returns the variant that has this one's learner and no hierarchy. */
  public Variant flat() {
    return isBayes() ? FLAT_BAYES : FLAT_SVM;
  }

  public String learnerName() {
    return isBayes() ? "Naive Bayes" : "SVM";
  }

  public String label() {
    return learnerName() + (hierarchical ? ", hierarchical" : ", flat");
  }
}
