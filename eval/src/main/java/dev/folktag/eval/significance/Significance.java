package dev.folktag.eval.significance;

/**
 * The outcome of a two-sided test of whether two systems differ.
 *
 * @param pairs how many pairs the test used
 * @param statistic Wilcoxon's smaller sum of ranks, or Student's t
 * @param pValue the chance of so large a difference between systems that are alike
 * @param direction 1 if the first system's figures are the higher, −1 if the second's, or else 0
 */
public record Significance(int pairs, double statistic, double pValue, int direction) {}
