package dev.folktag.text;

import org.apache.lucene.util.CharsRef;

/**
 * Spares an analysis the pieces of text, between spaces, that it has met lately. Only for an
 * analysis that treats a piece alike wherever it stands.
 */
final class RememberedTokens implements Tokens {
  private static final int SLOT_BITS = 15;

  /** A slot is a piece's length, its characters, each token after its length, and a 0. */
  private static final int SLOT = 32;

  private static final int LOOK_AHEAD = 32;
  private static final int NOWHERE = -1;

  private final CleanText text;
  private final LuceneTokens analysis;
  private final CharsRef current = new CharsRef();
  private char[] slots = new char[0];

  /** Where the next piece is looked for. */
  private int position;

  // The pieces found ahead, with their slots, and which of them is next.
  private final int[] starts = new int[LOOK_AHEAD];
  private final int[] ends = new int[LOOK_AHEAD];
  private final int[] places = new int[LOOK_AHEAD];
  private int pieces;
  private int piece;

  /** Written so that the reads which fetch memory early are not optimised away. */
  @SuppressWarnings("UnusedVariable")
  private int fetched;

  /** Where the next remembered token is. */
  private int replaying = NOWHERE;

  private boolean analysing;
  private int slot;
  private int pieceLength;

  /** Where the next analysed token is to be remembered, while they fit. */
  private int recording;

  RememberedTokens(CleanText text, LuceneTokens analysis) {
    this.text = text;
    this.analysis = analysis;
  }

  @Override
  public void start(String source) {
    if (slots.length == 0) {
      slots = new char[SLOT << SLOT_BITS];
    }
    text.load(source);
    position = 0;
  }

  @Override
  public boolean next() {
    do {
      if (analysing ? analyse() : replay()) {
        return true;
      }
    } while (nextPiece());
    text.release();
    return false;
  }

  @Override
  public CharsRef current() {
    return analysing ? analysis.current() : current;
  }

  private boolean replay() {
    if (replaying == NOWHERE || slots[replaying] == 0) {
      replaying = NOWHERE;
      return false;
    }
    current.chars = slots;
    current.offset = replaying + 1;
    current.length = slots[replaying];
    replaying = current.offset + current.length;
    return true;
  }

  private boolean analyse() {
    analysing = analysis.next();
    CharsRef token = analysis.current();
    if (recording == NOWHERE) {
      return analysing;
    } else if (!analysing) {
      slots[recording] = 0;
      slots[slot] = (char) pieceLength; // Only now is the slot whole.
    } else if (recording + 1 + token.length < slot + SLOT) {
      slots[recording] = (char) token.length;
      System.arraycopy(token.chars, token.offset, slots, recording + 1, token.length);
      recording += 1 + token.length;
    } else {
      recording = NOWHERE;
    }
    return analysing;
  }

  /** Finds the next few pieces, and reads their slots together so that the waits overlap. */
  private void lookAhead() {
    char[] chars = text.chars();
    int length = text.length();
    int at = position;
    int count = 0;
    while (count < LOOK_AHEAD && at < length) {
      int start = at;
      int hash = 0;
      for (; at < length && chars[at] > ' '; at++) {
        hash = 31 * hash + chars[at];
      }
      starts[count] = start;
      ends[count] = at;
      places[count] = ((hash * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS)) * SLOT;
      count += at++ > start ? 1 : 0;
    }
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[places[i]];
    }
    fetched = sum;
    position = at;
    pieces = count;
    piece = 0;
  }

  private boolean nextPiece() {
    if (piece == pieces) {
      lookAhead();
      if (pieces == 0) {
        return false;
      }
    }
    char[] chars = text.chars();
    int start = starts[piece];
    slot = places[piece];
    pieceLength = ends[piece++] - start;
    if (isRemembered(chars, start)) {
      replaying = slot + 1 + pieceLength;
    } else {
      startAnalysis(chars, start);
    }
    return true;
  }

  private boolean isRemembered(char[] chars, int start) {
    if (slots[slot] != pieceLength) {
      return false;
    }
    int difference = 0;
    for (int i = 0; i < pieceLength; i++) {
      difference |= slots[slot + 1 + i] ^ chars[start + i];
    }
    return difference == 0;
  }

  private void startAnalysis(char[] chars, int start) {
    recording = NOWHERE;
    if (pieceLength < SLOT - 1) {
      slots[slot] = 0;
      System.arraycopy(chars, start, slots, slot + 1, pieceLength);
      recording = slot + 1 + pieceLength;
    }
    text.narrow(start, start + pieceLength);
    analysis.restart();
    analysing = true;
  }
}
