package dev.folktag.eval;

/** The check that parallel arrays line up. */
final class Lengths {
  private Lengths() {}

  static void requireEqual(String what, int length, int truths) {
    if (length != truths) {
      throw new IllegalArgumentException(
          "there are " + length + " " + what + " but " + truths + " truths");
    }
  }
}
