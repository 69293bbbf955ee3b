package dev.folktag.cli.io;

import java.math.BigDecimal;

/** Prints numbers rounded down, so that 0.8999999 never passes for 0.9. */
public final class Decimals {
  private Decimals() {}

  /** Returns the largest decimal of so many places that, once parsed, is at most the value. */
  public static String floor(double value, int places) {
    double scale = Math.pow(10, places);
    long nearest = Math.round(value * scale);
    long units = nearest / scale > value ? nearest - 1 : nearest;
    return BigDecimal.valueOf(units, places).toPlainString();
  }
}
