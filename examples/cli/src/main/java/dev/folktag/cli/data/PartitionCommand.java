package dev.folktag.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.io.Stopwatch;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.hierarchy.partition.Graph;
import dev.folktag.hierarchy.partition.Partition;
import dev.folktag.hierarchy.partition.Partitioner;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "partition", description = "Cut a graph into K parts of nearly equal weight.")
public final class PartitionCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      index = "0",
      paramLabel = "GRAPH",
      description = "A METIS graph, gzipped or not; - for standard input.")
  private Path graphFile = Path.of("");

  @Parameters(index = "1", paramLabel = "K", description = "The number of parts.")
  private int partCount;

  @Output
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Where to write each vertex's part, from 0, one to a line.")
  private Path output = Path.of("");

  @Option(names = "--seed", paramLabel = "N", description = "Seed the random choices.")
  private long seed;

  @Option(names = "--high-effort", description = "Take tens of times as long for a smaller cut.")
  private boolean highEffort;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Option(names = "--json", description = "Print the cut, the imbalance and the time as JSON.")
  private boolean asJson;

  public PartitionCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    UsageException.requirePositive("K", partCount);
    Partitioner partitioner =
        Partitioner.create().withSeed(seed).withThreads(threads.count()).withHighEffort(highEffort);
    Graph graph = Inputs.graph(graphFile, console.in());

    Stopwatch stopwatch = new Stopwatch();
    Partition partition = partitioner.partition(graph, partCount);
    Duration time = stopwatch.elapsed();
    AtomicFile.write(output, out -> writeParts(partition, out));

    console.say(
        ("Made " + Words.count(partCount, "part") + " in " + Words.seconds(time))
            + (". The cut weighs " + Words.number(partition.cut()))
            + ("; the heaviest part is " + Words.percent(partition.imbalance() - 1) + " over."));
    if (asJson) {
      JsonLine.write(console.out(), json -> writeFields(json, partition, time));
    }
    return 0;
  }

  private static void writeParts(Partition partition, OutputStream out) throws IOException {
    for (int part : partition.parts()) {
      out.write((part + "\n").getBytes(UTF_8));
    }
  }

  private static void writeFields(JsonGenerator json, Partition partition, Duration time)
      throws IOException {
    json.writeNumberField("cut", partition.cut());
    json.writeNumberField("imbalance", partition.imbalance());
    JsonLine.writeSeconds(json, "seconds", time);
  }
}
