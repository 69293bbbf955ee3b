package dev.folktag.classifiers.input;

/**
 * How surprising each feature is: the logarithm of how many documents it takes to meet it once.
 *
 * @param eighths for each feature, in eighths
 * @param unknown that of a feature that the model does not know
 */
public record Rarities(byte[] eighths, float unknown) {
  /** For counting before there is a model. */
  static final Rarities NONE = new Rarities(new byte[0], 0);

  public static Rarities of(int[] frequencies, int documents) {
    byte[] byFrequency = new byte[documents + 1];
    byte[] eighths = new byte[frequencies.length];
    for (int feature = 0; feature < eighths.length; feature++) {
      int frequency = frequencies[feature];
      if (byFrequency[frequency] == 0) {
        byFrequency[frequency] = (byte) Math.round(8 * rarity(frequency, documents));
      }
      eighths[feature] = byFrequency[frequency];
    }
    return new Rarities(eighths, rarity(0, documents));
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
