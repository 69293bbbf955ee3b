package dev.folktag.core.features;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Numbers feature names in order of first appearance. Millions of names share one array, and a
 * look-up allocates nothing. Many threads may read it while none adds to it.
 */
public final class Vocabulary {
  /** What {@link #find} returns for a name that has no id. */
  public static final int UNKNOWN = -1;

  /** An entry is its id and its length, two chars each, and then its name. */
  private static final int HEADER = 4;

  /** Differs between runs so that no text can be written to collide. Ids do not depend on it. */
  private static final long MULTIPLIER = ThreadLocalRandom.current().nextLong() | 1;

  private final IntArrayList positions = new IntArrayList();
  private char[] entries = new char[256];
  private int used = 1;

  /** A name's hash above its entry's position, or 0 where free. */
  private long[] slots;

  /** Creates an empty vocabulary. */
  public Vocabulary() {
    this(32);
  }

  /** Creates an empty vocabulary with room for this many names. */
  public Vocabulary(int expectedSize) {
    slots = new long[HashCommon.arraySize(expectedSize + 1, 0.5f)];
  }

  /** Returns the number of names. */
  public int size() {
    return positions.size();
  }

  /** Returns the name that has an id. */
  public String name(int id) {
    int position = positions.getInt(id);
    return new String(entries, position + HEADER, intAt(position + 2));
  }

  /** Returns a name's id, or {@link #UNKNOWN}. */
  public int find(CharSequence name) {
    long slot = slots[slotOf(name, hash(name))];
    return slot == 0 ? UNKNOWN : intAt((int) slot);
  }

  /** Returns a name's id, giving it the next one if it is new. */
  public int add(CharSequence name) {
    int hash = hash(name);
    int slot = slotOf(name, hash);
    if (slots[slot] != 0) {
      return intAt((int) slots[slot]);
    }
    slots[slot] = (long) hash << 32 | used;
    append(name);
    if (2 * size() >= slots.length) {
      rehash();
    }
    return size() - 1;
  }

  /** Adds another vocabulary's names in its order, and returns the id here of each id there. */
  public int[] merge(Vocabulary other) {
    int[] ids = new int[other.size()];
    CharBuffer name = CharBuffer.wrap(other.entries);
    for (int id = 0; id < ids.length; id++) {
      int start = other.positions.getInt(id) + HEADER;
      ids[id] = add(name.limit(start + other.intAt(start - 2)).position(start));
    }
    return ids;
  }

  /** Gives back the room kept for growth. */
  public void trim() {
    entries = Arrays.copyOf(entries, used);
    positions.trim();
  }

  private static int hash(CharSequence name) {
    long hash = MULTIPLIER;
    for (int i = 0, length = name.length(); i < length; i++) {
      hash = Long.rotateLeft((hash ^ name.charAt(i)) * MULTIPLIER, 31);
    }
    return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
  }

  private int slotOf(CharSequence name, int hash) {
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long content = slots[slot];
      if (content == 0 || ((int) (content >>> 32) == hash && holds((int) content, name))) {
        return slot;
      }
    }
  }

  private boolean holds(int position, CharSequence name) {
    int length = name.length();
    if (intAt(position + 2) != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (entries[position + HEADER + i] != name.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private void append(CharSequence name) {
    int length = name.length();
    entries = CharArrays.grow(entries, Math.addExact(used, HEADER + length));
    putInt(used, size());
    putInt(used + 2, length);
    positions.add(used);
    used += HEADER;
    for (int i = 0; i < length; i++) {
      entries[used++] = name.charAt(i);
    }
  }

  private void rehash() {
    long[] old = slots;
    slots = new long[Math.multiplyExact(old.length, 2)];
    int mask = slots.length - 1;
    for (long content : old) {
      if (content != 0) {
        int slot = (int) (content >>> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = content;
      }
    }
  }

  private int intAt(int position) {
    return entries[position] << 16 | entries[position + 1];
  }

  private void putInt(int position, int value) {
    entries[position] = (char) (value >>> 16);
    entries[position + 1] = (char) value;
  }
}
