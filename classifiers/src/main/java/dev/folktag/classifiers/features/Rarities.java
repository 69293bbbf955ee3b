package dev.folktag.classifiers.features;

/**
 * How surprising each feature is: the logarithm of how many documents it takes to meet it once.
 *
 * @param eighths for each feature, in eighths
 * @param unknown that of a feature that the model does not know
 */
public record Rarities(byte[] eighths, float unknown) {
  /** For counting before there is a model. */
  static final Rarities NONE = new Rarities(new byte[0], 0);

  /** Nearly every feature has one of the low frequencies, whose rarities are worked out once. */
  private static final int LOW_FREQUENCIES = 1 << 12;

  public static Rarities of(int[] frequencies, int documents) {
    byte[] low = new byte[Math.min(documents, LOW_FREQUENCIES) + 1];
    for (int frequency = 0; frequency < low.length; frequency++) {
      low[frequency] = inEighths(frequency, documents);
    }
    byte[] eighths = new byte[frequencies.length];
    for (int feature = 0; feature < eighths.length; feature++) {
      int frequency = frequencies[feature];
      eighths[feature] = frequency < low.length ? low[frequency] : inEighths(frequency, documents);
    }
    return new Rarities(eighths, rarity(0, documents));
  }

  private static byte inEighths(int frequency, int documents) {
    return (byte) Math.round(8 * rarity(frequency, documents));
  }

  private static float rarity(int frequency, int documents) {
    return (float) StrictMath.log((documents + 0.5) / (frequency + 0.5));
  }

  /** Returns the rarity of a feature, or of an unknown one if the id is negative. */
  public float of(int feature) {
    return feature >= 0 && feature < eighths.length
        ? Byte.toUnsignedInt(eighths[feature]) / 8f
        : unknown;
  }
}
