package dev.folktag.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a contestant has printed as {@code name=number}, over several rounds. */
final class RoundFigures {
  private static final Pattern FIGURE = Pattern.compile("([\\w@-]+)=([\\d.]+)");

  private final Map<String, List<Double>> values = new LinkedHashMap<>();

  static void print(String name, double value) {
    System.out.printf(Locale.ROOT, "%s=%.6f%n", name, value);
  }

  void read(String output) {
    for (Matcher figure = FIGURE.matcher(output); figure.find(); ) {
      add(figure.group(1), Double.parseDouble(figure.group(2)));
    }
  }

  void add(String name, double value) {
    values.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
  }

  Set<String> names() {
    return values.keySet();
  }

  /** Returns NaN for a figure that was never printed. */
  double median(String name) {
    return Timing.median(values.getOrDefault(name, List.of(Double.NaN)));
  }
}
