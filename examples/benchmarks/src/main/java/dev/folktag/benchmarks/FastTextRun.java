package dev.folktag.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.folktag.core.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The {@code fasttext} program as a contestant. It gets its text already split into lower-case
 * words, which is not timed.
 */
public final class FastTextRun {
  private static final Pattern WORD = Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS);

  /** Enough that tagging outlasts the start-up that is subtracted from it. */
  private static final int TAGGED = 40_000;

  private FastTextRun() {}

  /** Takes a data folder of texts. */
  public static void main(String[] args) throws Exception {
    DataFolder data = DataFolder.of(args[0]);
    try (Scratch scratch = Scratch.create()) {
      Path train = Files.write(scratch.file("train"), lines(data.train().toList()));
      Command learn =
          Command.of("fasttext", "supervised", "-input", train, "-output", scratch.file("model"))
              .with("-loss", "ova", "-epoch", 25, "-lr", 0.5, "-thread", Timing.THREADS);
      RoundFigures.print("process-seconds", Timing.once(learn::run));
      Path model = scratch.file("model.bin");
      RoundFigures.print("model-MB", Files.size(model) / 1e6);

      List<Document> test = data.test().toList();
      Command predict = Command.of("fasttext", "predict", model);
      double startUp = topFive(predict, List.of(), scratch);
      List<String> texts = test.stream().map(FastTextRun::words).toList();
      List<String> many =
          IntStream.range(0, Math.max(TAGGED, texts.size()))
              .mapToObj(i -> texts.get(i % texts.size()))
              .toList();
      RoundFigures.print("load-seconds", startUp);
      RoundFigures.print(
          "top5-microseconds", 1e6 * (topFive(predict, many, scratch) - startUp) / many.size());

      List<String> best =
          predict.with(Files.write(scratch.file("test"), texts)).run().lines().toList();
      long right =
          IntStream.range(0, test.size())
              .filter(i -> labels(test.get(i)).contains(best.get(i)))
              .count();
      RoundFigures.print("P@1", 100.0 * right / test.size());
    }
  }

  /** Its prediction has one thread, so the texts are dealt to a process for each thread. */
  private static double topFive(Command predict, List<String> texts, Scratch scratch)
      throws Exception {
    List<Command> shares = new ArrayList<>();
    for (int share = 0; share < Timing.THREADS; share++) {
      List<String> own =
          texts.subList(
              texts.size() * share / Timing.THREADS, texts.size() * (share + 1) / Timing.THREADS);
      shares.add(predict.with(Files.write(scratch.file("share" + share), own), 5));
    }
    return Timing.median(Timing.repeat(() -> together(shares), Timing.WARM_UP / 5.0));
  }

  private static double together(List<Command> commands) throws IOException, InterruptedException {
    long start = System.nanoTime();
    List<Process> processes = new ArrayList<>();
    for (Command command : commands) {
      processes.add(command.start());
    }
    for (Process process : processes) {
      if (process.waitFor() != 0) {
        throw new IOException("fasttext predict failed");
      }
    }
    return Timing.since(start);
  }

  /** Returns documents in fastText's format. */
  static List<String> lines(List<Document> documents) {
    return documents.stream().map(d -> String.join(" ", labels(d)) + " " + words(d)).toList();
  }

  private static List<String> labels(Document document) {
    return document.tags().stream().map(tag -> "__label__" + tag.replaceAll("\\s", "_")).toList();
  }

  private static String words(Document document) {
    String text = String.join(" ", document.title(), document.text(), document.url());
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .collect(joining(" "));
  }
}
