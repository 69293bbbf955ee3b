package dev.folktag.cli;

/** Arguments that parse, but that no data could make right. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  static int requirePositive(String name, int value) {
    if (value < 1) {
      throw new UsageException(name + " must be at least 1, not " + value);
    }
    return value;
  }
}
