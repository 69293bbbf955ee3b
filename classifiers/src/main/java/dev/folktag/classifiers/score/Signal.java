package dev.folktag.classifiers.score;

/**
 * One kind of evidence about whether a tag suits a document. The calibrator learns from held-out
 * documents what each signal is worth. To add one, implement this and list it in {@link Signals}.
 * An instance serves one layer on one thread, so it may keep buffers.
 *
 * <p>Saved models rely on what a signal computes: to change that, add one under a new name.
 */
interface Signal {
  /** Returns how many numbers it gives for each candidate. */
  default int width() {
    return 1;
  }

  /** Sets its numbers for each candidate of the document. Any that it leaves are 0. */
  void measure(Candidates candidates, Evidence out);

  /** The square root, with which signals tame a skewed number. */
  static float root(float value) {
    return (float) Math.sqrt(value);
  }
}
