package dev.folktag.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.hierarchy.partition.Graph;
import dev.folktag.hierarchy.partition.MetisGraphReader;
import dev.folktag.hierarchy.partition.Partition;
import dev.folktag.hierarchy.partition.Partitioner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts METIS graphs with {@code gpmetis -ptype=rb} from the PATH and with Folktag in turn, and
 * prints the medians over five seeds as a Markdown table. Both are asked for an imbalance of 1.001.
 * Folktag runs warm on two threads, against the partitioning time that gpmetis prints.
 */
public final class PartitionBenchmark {
  private static final int[] PART_COUNTS = {2, 8, 64};
  private static final int SEEDS = 5;
  private static final Duration WARM_UP = Duration.ofSeconds(8);
  private static final Partitioner PARTITIONER = Partitioner.create().withThreads(2);

  private record Run(double cut, double imbalance, double millis) {}

  private PartitionBenchmark() {}

  /** Takes uncompressed graph files, and {@code --high-effort} to measure that setting. */
  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> files = new ArrayList<>(List.of(args));
    Partitioner partitioner = PARTITIONER.withHighEffort(files.remove("--high-effort"));
    if (files.isEmpty() || files.stream().anyMatch(file -> file.startsWith("-"))) {
      System.err.println("usage: PartitionBenchmark [--high-effort] GRAPH...");
      System.exit(2);
    }
    System.out.println(
        "| graph | parts | Folktag cut | METIS cut | cut ratio | Folktag balance | METIS balance"
            + " | Folktag ms | METIS ms | time ratio |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (String file : files) {
      compare(Path.of(file), partitioner);
    }
  }

  private static void compare(Path file, Partitioner partitioner)
      throws IOException, InterruptedException {
    Graph graph = MetisGraphReader.read(file);
    warmUp(graph);
    for (int partCount : PART_COUNTS) {
      List<Run> ours = new ArrayList<>();
      List<Run> theirs = new ArrayList<>();
      for (int seed = 1; seed <= SEEDS; seed++) {
        theirs.add(gpmetis(file, partCount, seed));
        ours.add(folktag(partitioner.withSeed(seed), graph, partCount));
      }
      print(file, partCount, medians(ours), medians(theirs));
    }
  }

  private static void warmUp(Graph graph) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < WARM_UP.toNanos()) {
      for (int partCount : PART_COUNTS) {
        folktag(PARTITIONER, graph, partCount);
      }
    }
  }

  private static Run folktag(Partitioner partitioner, Graph graph, int partCount) {
    long start = System.nanoTime();
    Partition partition = partitioner.partition(graph, partCount);
    return new Run(
        (double) partition.cut(), partition.imbalance(), (System.nanoTime() - start) / 1e6);
  }

  // gpmetis writes its result beside its input, so it is given a copy.
  private static Run gpmetis(Path file, int partCount, int seed)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("folktag-partition");
    Path copy = folder.resolve("graph");
    try {
      Files.copy(file, copy);
      Process process =
          new ProcessBuilder(
                  "gpmetis", "-ptype=rb", "-seed=" + seed, copy.toString(), "" + partCount)
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException("gpmetis failed on " + file + ":\n" + output);
      }
      return new Run(
          figure(output, "Edgecut:"),
          figure(output, "constraint #0:"),
          1000 * figure(output, "Partitioning:"));
    } finally {
      Files.deleteIfExists(folder.resolve("graph.part." + partCount));
      Files.deleteIfExists(copy);
      Files.delete(folder);
    }
  }

  private static double figure(String output, String label) throws IOException {
    Matcher figure = Pattern.compile(Pattern.quote(label) + "\\s*([\\d.]+)").matcher(output);
    if (!figure.find()) {
      throw new IOException("gpmetis printed no \"" + label + "\":\n" + output);
    }
    return Double.parseDouble(figure.group(1));
  }

  private static Run medians(List<Run> runs) {
    return new Run(median(runs, Run::cut), median(runs, Run::imbalance), median(runs, Run::millis));
  }

  private static double median(List<Run> runs, ToDoubleFunction<Run> figure) {
    return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
  }

  private static void print(Path file, int partCount, Run ours, Run theirs) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %,.0f | %,.0f | %.3f | %.3f | %.3f | %,.1f | %,.0f | %.2f |%n",
        file.getFileName(),
        partCount,
        ours.cut,
        theirs.cut,
        ours.cut / theirs.cut,
        ours.imbalance,
        theirs.imbalance,
        ours.millis,
        theirs.millis,
        ours.millis / theirs.millis);
  }
}
