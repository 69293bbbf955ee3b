package dev.folktag.core.internal;

import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.Serializable;
import java.util.Arrays;

/**
 * A small random sample of what a document says, by which {@link NearCopies} compares documents:
 * the lowest hashes of its words and word pairs, or of its vector's indices (Broder 1997).
 *
 * @param content a hash that only exact copies share, letter case and punctuation aside
 * @param hashes at most {@value #SIZE}, ascending; shared, so do not change them
 */
public record Sketch(long content, int[] hashes) implements Serializable {
  static final int SIZE = 32;

  /** Three words and their pairs, and how often so short a text must recur to be a stock phrase. */
  private static final int SHORT = 5;

  private static final int OFTEN = 10;

  /** The start of a text shows a copy as well as the whole does. */
  private static final int CHARACTERS = 4000;

  /** Sketches a document's title and text, else its vector. */
  public static Sketch of(Document document) {
    Builder sketch = new Builder();
    sketch.addText(document.title());
    sketch.addText(document.text());
    // Vectors of a few entries are often alike by chance, so those are known by name alone.
    document.vector().filter(vector -> vector.size() > SHORT).ifPresent(sketch::addVector);
    if (sketch.size == 0) {
      String name = document.url().isEmpty() ? document.id() : document.url();
      sketch.content = Seeds.derive(document.vector().hashCode(), name);
    }
    return new Sketch(Seeds.derive(0, sketch.content), Arrays.copyOf(sketch.lowest, sketch.size));
  }

  /**
   * Returns whether, among so many alike, this is a phrase that people keep writing and no copy.
   */
  public boolean isStockPhrase(int alike) {
    return hashes.length <= SHORT && alike >= OFTEN;
  }

  private static final class Builder {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final int[] lowest = new int[SIZE + 1];
    private int size;
    private long content;
    private long lastWord;

    void addText(String text) {
      int end = Math.min(text.length(), CHARACTERS);
      long word = 0;
      for (int i = 0; i < end; i++) {
        char c = text.charAt(i);
        if (c >= 'a' && c <= 'z') {
          word = (word + c) * MULTIPLIER;
        } else if (isUnspaced(c)) {
          addWord(word);
          addWord(c);
          word = 0;
        } else if (Character.isLetterOrDigit(c)) {
          word = (word + Character.toLowerCase(c)) * MULTIPLIER;
        } else {
          addWord(word);
          word = 0;
        }
      }
      addWord(word);
      content += end < text.length() ? text.substring(end).hashCode() : 0;
    }

    /** Thai, Lao, Chinese and Japanese put no spaces between words, so a character is one. */
    private static boolean isUnspaced(char c) {
      return (c >= 0xE00 && c < 0xF00) || (c >= 0x3040 && c < 0xA000);
    }

    private void addWord(long word) {
      if (word != 0) {
        add(word);
        if (lastWord != 0) {
          add(Long.rotateLeft(lastWord, 17) * MULTIPLIER + word);
        }
        lastWord = word;
        content = Long.rotateLeft(content, 29) * MULTIPLIER + word;
      }
    }

    void addVector(SparseVector vector) {
      for (int i = 0; i < vector.size(); i++) {
        add(vector.index(i) + 1L);
        long entry = (long) vector.index(i) << 32 ^ Float.floatToIntBits(vector.value(i));
        content = Seeds.derive(content, entry);
      }
    }

    private void add(long element) {
      int hash = (int) HashCommon.murmurHash3(element);
      if (size == SIZE && hash >= lowest[SIZE - 1]) {
        return;
      }
      // Counting has no branch to mispredict, and so beats a binary search of so few.
      int at = 0;
      for (int i = 0; i < size; i++) {
        at += (int) (((long) lowest[i] - hash) >>> 63);
      }
      if (at == size || lowest[at] != hash) {
        System.arraycopy(lowest, at, lowest, at + 1, size - at);
        lowest[at] = hash;
        size = Math.min(SIZE, size + 1);
      }
    }
  }
}
