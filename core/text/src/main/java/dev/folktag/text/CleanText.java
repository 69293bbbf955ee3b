package dev.folktag.text;

import java.io.Reader;
import java.util.function.IntPredicate;

/** A reusable buffer that holds a text as the tokenizer should see it. */
final class CleanText extends Reader {
  private static final int ASCII = 128;
  private static final int USUAL_CAPACITY = 1 << 13;

  private final boolean[] isBreak = new boolean[ASCII];
  private final TextSettings settings;
  private final char[] usualBuffer = new char[USUAL_CAPACITY];
  private char[] chars = usualBuffer;
  private int length;

  // The part that is being read.
  private int start;
  private int end;
  private int position;

  /** The ASCII characters that {@code breaks} accepts will be read as spaces. */
  CleanText(IntPredicate breaks, TextSettings settings) {
    for (int c = 0; c < ASCII; c++) {
      isBreak[c] = breaks.test(c);
    }
    this.settings = settings;
  }

  void load(String text) {
    copy(text);
    String clean = text;
    if (!isAscii()) {
      clean = settings.rejoinsLetters() ? Unicode.rejoin(Unicode.fold(text)) : Unicode.fold(text);
    }
    if (settings.dropsSecrets()) {
      clean = Credentials.remove(clean);
    }
    if (!clean.equals(text)) {
      copy(clean);
    }
    // In this order, since what has lost a part would no longer be recognised.
    if (settings.dropPersonalData()) {
      PersonalData.blankAddresses(clean, chars);
      if (settings.dropsSecrets()) {
        Keys.blank(chars, length);
      }
      PersonalData.blankNumbers(chars, length);
    }
    for (int i = 0; i < length; i++) {
      if (chars[i] < ASCII && isBreak[chars[i]]) {
        chars[i] = ' ';
      }
    }
  }

  char[] chars() {
    return chars;
  }

  int length() {
    return length;
  }

  /** Gives the reader only a part of the text. */
  void narrow(int from, int to) {
    start = from;
    position = from;
    end = to;
  }

  /** Returns a character of the part being read, or a space beyond either end. */
  char at(int index) {
    return index >= 0 && index < end - start ? chars[start + index] : ' ';
  }

  @Override
  public int read(char[] buffer, int offset, int wanted) {
    if (position == end) {
      return -1;
    }
    int count = Math.min(wanted, end - position);
    System.arraycopy(chars, position, buffer, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() {
    if (end - start == length) {
      release();
    }
  }

  /** Lets go of a long text's memory. */
  void release() {
    copy("");
  }

  private void copy(String text) {
    length = text.length();
    narrow(0, length);
    chars = length <= USUAL_CAPACITY ? usualBuffer : new char[length];
    text.getChars(0, length, chars, 0);
  }

  private boolean isAscii() {
    int bits = 0;
    for (int i = 0; i < length; i++) {
      bits |= chars[i];
    }
    return bits < ASCII;
  }
}
