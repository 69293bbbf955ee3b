package dev.folktag.cli.io;

import java.util.function.Supplier;

/** Arguments that parse, but that no data could make right. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }

  public static int requirePositive(String name, int value) {
    if (value < 1) {
      throw new UsageException(name + " must be at least 1, not " + value);
    }
    return value;
  }

  /** Returns what the library makes of some options, or its refusal after a prefix. */
  public static <T> T ifRefused(String prefix, Supplier<T> use) {
    try {
      return use.get();
    } catch (IllegalArgumentException e) {
      throw new UsageException(prefix + e.getMessage());
    }
  }
}
