package dev.folktag.core.folksonomy;

/**
 * How much agreement a folksonomy's documents and tags need. The three apply once each, in order.
 *
 * @param usersPerDocument the fewest people who must have tagged a document
 * @param usersPerTag the fewest people who must have given a document the same tag
 * @param documentsPerTag the fewest documents that a tag must then be left on
 */
public record Thresholds(int usersPerDocument, int usersPerTag, int documentsPerTag) {
  /** Keeps everything. */
  public static final Thresholds NONE = new Thresholds(1, 1, 1);

  /** The 100, 5 and 50 of Wirantono (2009, section 3.2), which suit only a very busy site. */
  public static final Thresholds WIRANTONO = new Thresholds(100, 5, 50);

  /** Checks that each is at least 1. */
  public Thresholds {
    requirePositive("usersPerDocument", usersPerDocument);
    requirePositive("usersPerTag", usersPerTag);
    requirePositive("documentsPerTag", documentsPerTag);
  }

  private static void requirePositive(String name, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(name + " must be at least 1, not " + value);
    }
  }
}
