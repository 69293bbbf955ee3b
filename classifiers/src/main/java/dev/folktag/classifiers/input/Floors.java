package dev.folktag.classifiers.input;

import java.util.Arrays;

/** The fewest documents that a feature must be in to be kept. It rises with the corpus. */
public final class Floors {
  /** In a smaller corpus, even a word of one document is worth keeping. */
  private static final int DOCUMENTS_FOR_A_FLOOR = 5000;

  /** Each costs a model some 60 bytes, and each training thread twice that. */
  private static final int MOST_FEATURES = 1 << 21;

  private Floors() {}

  /** Returns the default floor for text, given how many documents have each feature. */
  public static int automatic(int[] frequencies, int documents) {
    return Math.max(documents < DOCUMENTS_FOR_A_FLOOR ? 1 : 2, leaving(MOST_FEATURES, frequencies));
  }

  /** Returns the lowest floor that at most so many features reach. */
  static int leaving(int features, int[] frequencies) {
    int[] counts = new int[Arrays.stream(frequencies).max().orElse(0) + 1];
    for (int frequency : frequencies) {
      counts[frequency]++;
    }
    int floor = 1;
    for (int left = frequencies.length - counts[0]; left > features; floor++) {
      left -= counts[floor];
    }
    return floor;
  }
}
