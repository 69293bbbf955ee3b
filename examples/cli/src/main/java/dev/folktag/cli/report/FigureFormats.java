package dev.folktag.cli.report;

import java.time.Duration;
import java.util.Locale;

/** Figures as the tables show them, alike in every locale. NaN is a figure that does not exist. */
public final class FigureFormats {
  private FigureFormats() {}

  public static String count(long count) {
    return format("%,.0f", (double) count);
  }

  public static String percent(double fraction) {
    return format("%.1f%%", 100 * fraction);
  }

  public static String points(double difference) {
    return format("%+.2f", 100 * difference);
  }

  public static String area(double area) {
    return format("%.4f", area);
  }

  public static String decimal(double value) {
    return format("%,.2f", value);
  }

  public static String seconds(Duration time) {
    return decimal(time.toNanos() / 1e9);
  }

  public static String pValue(double p) {
    return p < 0.001 ? "<0.001" : format("%.3f", p);
  }

  private static String format(String pattern, double value) {
    return Double.isFinite(value) ? String.format(Locale.ROOT, pattern, value) : "-";
  }
}
