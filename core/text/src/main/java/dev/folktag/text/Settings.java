package dev.folktag.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.folktag.core.FolktagException;
import java.nio.ByteBuffer;

/** The options of a {@link TextFeatures}, and the form in which a model stores them. */
record Settings(
    boolean titleWords,
    boolean wordPairs,
    boolean urlTokens,
    boolean linkTokens,
    boolean dropStopWords,
    boolean dropPersonalData,
    boolean dates,
    int wordPairLimit,
    String language) {
  /** Covers the analysis too: a stored model must keep getting the features it was trained on. */
  private static final byte VERSION = 1;

  private static final int SWITCHES = 7;
  private static final int LENGTH = 1 + SWITCHES + Integer.BYTES;

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(LENGTH + language.length()).put(VERSION);
    boolean[] switches = {
      titleWords, wordPairs, urlTokens, linkTokens, dropStopWords, dropPersonalData, dates
    };
    for (boolean on : switches) {
      out.put((byte) (on ? 1 : 0));
    }
    return out.putInt(wordPairLimit).put(language.getBytes(US_ASCII)).array();
  }

  static Settings fromBytes(byte[] state) {
    if (state.length > 0 && state[0] > VERSION) {
      throw new FolktagException(
          "the text features are of version "
              + state[0]
              + ", and this Folktag reads only up to version "
              + VERSION);
    }
    requireIntact(state.length > LENGTH && state[0] == VERSION);
    ByteBuffer in = ByteBuffer.wrap(state).position(1);
    Settings settings =
        new Settings(
            on(in),
            on(in),
            on(in),
            on(in),
            on(in),
            on(in),
            on(in),
            in.getInt(),
            US_ASCII.decode(in).toString());
    requireIntact(settings.wordPairLimit >= 2 && Languages.isCode(settings.language));
    return settings;
  }

  private static boolean on(ByteBuffer in) {
    byte value = in.get();
    requireIntact(value == 0 || value == 1);
    return value == 1;
  }

  private static void requireIntact(boolean intact) {
    if (!intact) {
      throw new FolktagException("the settings of the text features are damaged");
    }
  }
}
