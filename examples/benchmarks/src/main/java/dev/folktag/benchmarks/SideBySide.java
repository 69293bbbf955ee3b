package dev.folktag.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs Folktag and a peer in turn on the same folders, each in fresh processes, and prints their
 * median figures with the ratios. A contestant is a command that takes a folder and prints figures
 * as {@code name=number}.
 */
public final class SideBySide {
  private static final Pattern FIGURE = Pattern.compile("([\\w@-]+)=([\\d.]+)");

  private SideBySide() {}

  /** Takes a number of rounds, the peer's shell command, and folders. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 3) {
      System.err.println("usage: benchmarks ROUNDS PEER_COMMAND FOLDER...");
      System.exit(2);
    }
    System.out.println(
        "| corpus | figure | Folktag | peer | peer / Folktag |\n|---|---|---|---|---|");
    for (String folder : List.of(args).subList(2, args.length)) {
      Map<String, List<Double>> ours = new LinkedHashMap<>();
      Map<String, List<Double>> theirs = new LinkedHashMap<>();
      for (int round = Integer.parseInt(args[0]); round > 0; round--) {
        run(folktag(folder), ours);
        run(List.of("sh", "-c", args[1] + " \"$1\"", "peer", folder), theirs);
      }
      ours.forEach(
          (name, values) -> print(folder, name, values, theirs.getOrDefault(name, List.of())));
    }
  }

  private static List<String> folktag(String folder) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    return List.of(
        java, "-XX:+UseParallelGC", "-Xmx4g", "-cp", classes, FolktagRun.class.getName(), folder);
  }

  private static void run(List<String> command, Map<String, List<Double>> figures)
      throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    Matcher figure = FIGURE.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed");
    }
    while (figure.find()) {
      figures
          .computeIfAbsent(figure.group(1), name -> new ArrayList<>())
          .add(Double.valueOf(figure.group(2)));
    }
  }

  private static void print(String folder, String name, List<Double> ours, List<Double> theirs) {
    System.out.printf(
        Locale.ROOT, "| %s | %s | %.2f |", Path.of(folder).getFileName(), name, median(ours));
    if (theirs.isEmpty()) {
      System.out.println(" | |");
    } else {
      System.out.printf(
          Locale.ROOT, " %.2f | %.2f |%n", median(theirs), median(theirs) / median(ours));
    }
  }

  private static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
