package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.weblog.Weblog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The {@code --db} option of the weblog commands. */
final class DatabaseOption {
  @Option(names = "--db", paramLabel = "FILE", description = "The database (default: weblog.db).")
  private Path file = Path.of("weblog.db");

  Weblog openOrCreate(Console console) throws IOException {
    return new Weblog(Inputs.notFolder(file), Clock.systemUTC(), log(console));
  }

  /** A mistyped name must not pass for an empty installation. */
  Weblog open(Console console) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(
          file.toString(), null, "no such database; start one with weblog add or weblog import");
    }
    return openOrCreate(console);
  }

  static Consumer<String> log(Console console) {
    return line -> console.say(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + plain(line));
  }

  /** What a feed says must not be able to steer the terminal. */
  static String plain(String line) {
    return line.replaceAll("\\p{Cc}", "?");
  }
}
