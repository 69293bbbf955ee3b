package dev.folktag.eval;

/**
 * Figures averaged over tags.
 *
 * @param precision the share of given tags that were true
 * @param recall the share of true tags that were given
 * @param f1 the F1; in a macro average it is the mean of the tags' own, not that of the two above
 */
public record Average(double precision, double recall, double f1) {}
