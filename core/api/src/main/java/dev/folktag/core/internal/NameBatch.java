package dev.folktag.core.internal;

import it.unimi.dsi.fastutil.chars.CharArrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Names to look up in a {@link Vocabulary} together, so that their waits for memory overlap. A
 * buffer for one thread to reuse.
 */
public final class NameBatch {
  /** The most names that a batch holds. */
  public static final int CAPACITY = 128;

  /** Differs between runs so that no text can be written to collide. Ids do not depend on it. */
  private static final long MULTIPLIER = ThreadLocalRandom.current().nextLong() | 1;

  final int[] starts;
  final int[] hashes;
  final int[] ids;
  char[] chars;
  int size;

  /** Creates an empty batch. */
  public NameBatch() {
    this(CAPACITY);
  }

  private NameBatch(int capacity) {
    starts = new int[capacity + 1];
    hashes = new int[capacity];
    ids = new int[capacity];
    chars = new char[16 * capacity];
  }

  static NameBatch of(CharSequence name) {
    NameBatch one = new NameBatch(1);
    one.add(name);
    return one;
  }

  /** Copies a name into a batch that is not full. */
  public void add(CharSequence name) {
    int start = starts[size];
    int length = name.length();
    char[] room = room(length);
    for (int i = 0; i < length; i++) {
      room[start + i] = name.charAt(i);
    }
    close(length);
  }

  void add(char[] source, int from, int length) {
    System.arraycopy(source, from, room(length), starts[size], length);
    close(length);
  }

  private char[] room(int length) {
    if (starts[size] + length + 3 > chars.length) {
      chars = CharArrays.grow(chars, starts[size] + length + 3);
    }
    return chars;
  }

  /** Hashes the name just copied, four characters at a time. */
  private void close(int length) {
    char[] all = chars;
    int end = starts[size] + length;
    all[end] = 0;
    all[end + 1] = 0;
    all[end + 2] = 0;
    long hash = MULTIPLIER + length;
    for (int i = starts[size]; i < end; i += 4) {
      long four =
          all[i] | (long) all[i + 1] << 16 | (long) all[i + 2] << 32 | (long) all[i + 3] << 48;
      hash = ((hash ^ four) * MULTIPLIER) ^ Math.multiplyHigh(hash ^ four, MULTIPLIER);
    }
    hashes[size] = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    starts[++size] = end;
  }

  /** Returns the number of names. */
  public int size() {
    return size;
  }

  /** Returns the id that the last look-up found for a name, from 0 up to {@link #size}. */
  public int id(int name) {
    return ids[name];
  }

  /** Empties the batch. */
  public void clear() {
    size = 0;
  }

  int length(int name) {
    return starts[name + 1] - starts[name];
  }
}
