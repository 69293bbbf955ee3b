package dev.folktag.classifiers;

/**
 * A category name, and whether it makes a good tag.
 *
 * @param tag the name
 * @param verdict whether it is kept, or why not
 * @param sites how many sites use it
 * @param documents how many documents have it
 * @param tested how many documents, with it and without, its classifier was tested on; 0 if none
 * @param accuracy the mean of that classifier's recall on the two kinds
 * @param lowerBound the lower confidence bound of that accuracy
 */
public record Candidate(
    String tag,
    Verdict verdict,
    int sites,
    int documents,
    int tested,
    double accuracy,
    double lowerBound) {
  /** What was decided about a name. */
  public enum Verdict {
    /** It is popular and descriptive. */
    KEPT,
    /** It is on the exclusion list. */
    EXCLUDED,
    /** Too few sites use it. */
    TOO_FEW_SITES,
    /** Its accuracy would pass, or was not worth testing, but too few documents show it. */
    TOO_FEW_EXAMPLES,
    /** Its documents cannot be told from others well enough. */
    NOT_DESCRIPTIVE
  }

  /** Returns whether it makes a good tag. */
  public boolean kept() {
    return verdict == Verdict.KEPT;
  }
}
