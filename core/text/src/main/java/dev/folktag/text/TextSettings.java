package dev.folktag.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.folktag.core.FolktagException;
import java.nio.ByteBuffer;

/** The options of a {@link TextFeatures}, and the form in which a model stores them. */
record TextSettings(
    int version,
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
  static final int VERSION = 2;

  private static final int SWITCHES = 7;
  private static final int FINGERPRINT_AT = 1 + SWITCHES + Integer.BYTES;

  boolean dropsSecrets() {
    return dropPersonalData && version > 1;
  }

  boolean rejoinsLetters() {
    return version > 1;
  }

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(lengthBeforeLanguage(version) + language.length());
    out.put((byte) version);
    boolean[] switches = {
      titleWords, wordPairs, urlTokens, linkTokens, dropStopWords, dropPersonalData, dates
    };
    for (boolean on : switches) {
      out.put((byte) (on ? 1 : 0));
    }
    out.putInt(wordPairLimit);
    if (version > 1) {
      out.putInt(Fingerprint.of(language));
    }
    return out.put(language.getBytes(US_ASCII)).array();
  }

  static TextSettings fromBytes(byte[] state) {
    if (state.length > 0 && state[0] > VERSION) {
      throw new FolktagException(
          "the text features are of version "
              + state[0]
              + ", and this Folktag reads only up to version "
              + VERSION);
    }
    requireIntact(
        state.length > 0 && state[0] > 0 && state.length > lengthBeforeLanguage(state[0]));
    int version = state[0];
    ByteBuffer in = ByteBuffer.wrap(state).position(1);
    TextSettings settings =
        new TextSettings(
            version,
            on(in),
            on(in),
            on(in),
            on(in),
            on(in),
            on(in),
            on(in),
            in.getInt(),
            US_ASCII.decode(in.position(lengthBeforeLanguage(version))).toString());
    requireIntact(settings.wordPairLimit >= 2 && Languages.isCode(settings.language));
    Fingerprint.require(
        settings.language,
        version > 1 ? in.getInt(FINGERPRINT_AT) : Fingerprint.ofVersion1(settings.language));
    return settings;
  }

  private static int lengthBeforeLanguage(int version) {
    return FINGERPRINT_AT + (version > 1 ? Integer.BYTES : 0);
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
