package dev.folktag.core.internal;

import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Numbers feature names in order of first appearance. Millions of names share one array, and
 * looking up a {@link NameBatch} allocates nothing. Many threads may read it while none adds to it.
 */
public final class Vocabulary {
  /** What {@link #find} returns for a name that has no id. */
  public static final int UNKNOWN = -1;

  /** An entry is its id and its length, two chars each, and then its name. */
  private static final int HEADER = 4;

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
    NameBatch one = NameBatch.of(name);
    find(one);
    return one.id(0);
  }

  /** Gives each name of a batch its id, or {@link #UNKNOWN}. */
  public void find(NameBatch names) {
    prefetch(names);
    for (int name = 0; name < names.size; name++) {
      long slot = slots[slotOf(names, name)];
      names.ids[name] = slot == 0 ? UNKNOWN : intAt((int) slot);
    }
  }

  /** Returns a name's id, giving it the next one if it is new. */
  public int add(CharSequence name) {
    NameBatch one = NameBatch.of(name);
    add(one);
    return one.id(0);
  }

  /** Gives each name of a batch its id, which is the next one if the name is new. */
  public void add(NameBatch names) {
    prefetch(names);
    for (int name = 0; name < names.size; name++) {
      int slot = slotOf(names, name);
      if (slots[slot] == 0) {
        slots[slot] = (long) names.hashes[name] << 32 | used;
        append(names, name);
      }
      names.ids[name] = intAt((int) slots[slot]);
      if (2 * size() >= slots.length) {
        rehash();
      }
    }
  }

  /** Adds another vocabulary's names in its order, and returns the id here of each id there. */
  public int[] merge(Vocabulary other) {
    return merge(other, id -> true);
  }

  /** Merges only the names whose ids there pass a test; the others get {@link #UNKNOWN}. */
  public int[] merge(Vocabulary other, IntPredicate wanted) {
    int[] ids = new int[other.size()];
    Arrays.fill(ids, UNKNOWN);
    NameBatch names = new NameBatch();
    int[] sources = new int[NameBatch.CAPACITY];
    for (int id = 0; id < ids.length; names.clear()) {
      Workers.checkInterrupted();

      for (; id < ids.length && names.size < sources.length; id++) {
        if (wanted.test(id)) {
          int position = other.positions.getInt(id);
          sources[names.size] = id;
          names.add(other.entries, position + HEADER, other.intAt(position + 2));
        }
      }
      add(names);
      for (int name = 0; name < names.size; name++) {
        ids[sources[name]] = names.ids[name];
      }
    }
    return ids;
  }

  /** Gives back the room kept for growth. */
  public void trim() {
    entries = Arrays.copyOf(entries, used);
    positions.trim();
  }

  /** Reads each name's likeliest slot and entry, with no branch that would wait for either. */
  private void prefetch(NameBatch names) {
    int mask = slots.length - 1;
    for (int name = 0; name < names.size; name++) {
      names.ids[name] = (int) slots[names.hashes[name] & mask];
    }
    for (int name = 0; name < names.size; name++) {
      names.ids[name] = entries[names.ids[name]];
    }
  }

  private int slotOf(NameBatch names, int name) {
    int hash = names.hashes[name];
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long content = slots[slot];
      if (content == 0 || ((int) (content >>> 32) == hash && holds((int) content, names, name))) {
        return slot;
      }
    }
  }

  private boolean holds(int position, NameBatch names, int name) {
    int start = position + HEADER;
    int end = start + intAt(position + 2);
    return Arrays.equals(
        entries, start, end, names.chars, names.starts[name], names.starts[name + 1]);
  }

  private void append(NameBatch names, int name) {
    int length = names.length(name);
    entries = CharArrays.grow(entries, Math.addExact(used, HEADER + length));
    putInt(used, size());
    putInt(used + 2, length);
    positions.add(used);
    System.arraycopy(names.chars, names.starts[name], entries, used + HEADER, length);
    used += HEADER + length;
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
