package dev.folktag.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Runs Folktag, under the launcher's JVM options and under none, and a peer in turn on the same
 * folders, each in fresh processes, and prints their median figures with the ratios. A contestant
 * is a command that takes a folder and prints figures as {@code name=number}.
 */
public final class SideBySide {
  private static final String WHOLE_PROCESS = "process-seconds";

  private SideBySide() {}

  /** Takes a number of rounds, the peer, and folders. */
  public static void main(String[] args) throws Exception {
    if (args.length < 3) {
      System.err.println("usage: SideBySide ROUNDS (fasttext | tribuo | COMMAND) FOLDER...");
      System.exit(2);
    }
    System.out.println(
        "| corpus | figure | peer | Folktag | peer / Folktag | plain JVM | peer / plain |");
    System.out.println("|---|---|--:|--:|--:|--:|--:|");
    for (String folder : List.of(args).subList(2, args.length)) {
      compare(Integer.parseInt(args[0]), peer(args[1]), folder);
    }
  }

  private static Command peer(String name) {
    return switch (name) {
      case "fasttext" -> Jvm.current().running(FastTextRun.class);
      case "tribuo" -> Jvm.current().running(TribuoRun.class);
      default -> Command.of("sh", "-c", name + " \"$1\"", "peer");
    };
  }

  private static void compare(int rounds, Command peer, String folder) throws Exception {
    RoundFigures theirs = new RoundFigures();
    RoundFigures ours = new RoundFigures();
    RoundFigures plain = new RoundFigures();
    Jvm plainJvm = Jvm.current().plain();
    for (int round = 0; round < rounds; round++) {
      theirs.read(peer.with(folder).run());
      if (theirs.names().contains(WHOLE_PROCESS)) {
        Path jar = Command.inExamples("cli/target/folktag.jar");
        ours.add(WHOLE_PROCESS, wholeProcess(Command.folktag(), folder));
        plain.add(WHOLE_PROCESS, wholeProcess(plainJvm.java().with("-jar", jar), folder));
      }
      ours.read(Jvm.current().running(FolktagRun.class).with(folder).run());
      plain.read(plainJvm.running(FolktagRun.class).with(folder).run());
    }
    for (String name : ours.names()) {
      double their = theirs.median(name);
      String row =
          String.format(
              Locale.ROOT,
              "| %s | %s | %.2f | %.2f | %.2f | %.2f | %.2f |",
              Path.of(folder).getFileName(),
              name,
              their,
              ours.median(name),
              their / ours.median(name),
              plain.median(name),
              their / plain.median(name));
      System.out.println(row.replace(" NaN ", " "));
    }
  }

  /** The warm-up is of the files alone, such as the launcher's jar: each run is a fresh process. */
  private static double wholeProcess(Command folktag, String folder) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Command train =
          folktag
              .with("train", DataFolder.of(folder).trainFile(), "-o", scratch.file("model"))
              .with("--threads", Timing.THREADS);
      train.run();
      return Timing.median(Timing.repeat(() -> Timing.once(train::run), Timing.WARM_UP));
    }
  }
}
