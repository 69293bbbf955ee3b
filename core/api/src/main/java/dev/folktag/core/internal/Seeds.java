package dev.folktag.core.internal;

import it.unimi.dsi.fastutil.HashCommon;

/** Seeds that depend on what a task is, and never on when or where it runs. */
public final class Seeds {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Seeds() {}

  /** Returns the seed of a numbered part, such as a node or block, of the work with this seed. */
  public static long derive(long seed, long part) {
    return HashCommon.murmurHash3(HashCommon.murmurHash3(seed + GOLDEN_RATIO) + part);
  }

  /** Returns a seed as a number from 0 up to 1. */
  public static double fraction(long seed) {
    return (seed >>> 11) * 0x1p-53;
  }

  /** Returns the seed of a named part, which also serves as a stable 64-bit hash of the name. */
  public static long derive(long seed, String name) {
    long hash = name.length();
    for (int i = 0; i < name.length(); i++) {
      hash = Long.rotateLeft((hash + name.charAt(i)) * GOLDEN_RATIO, 29);
    }
    return derive(seed, hash);
  }
}
