package dev.folktag.eval;

/** Division under this package's rule that a share of nothing is 0. */
final class Ratio {
  private Ratio() {}

  static double of(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
