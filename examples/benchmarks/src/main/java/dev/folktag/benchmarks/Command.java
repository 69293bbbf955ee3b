package dev.folktag.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A program and its arguments. */
record Command(List<String> words) {
  static Command of(Object... words) {
    return new Command(List.of()).with(words);
  }

  /** Returns the launcher, examples/folktag. */
  static Command folktag() {
    return of(inExamples("folktag"));
  }

  static Path inExamples(String file) {
    return Path.of(System.getProperty("examples", "examples"), file);
  }

  Command with(Object... more) {
    return new Command(
        Stream.concat(words.stream(), Stream.of(more).map(String::valueOf)).toList());
  }

  /** Runs to the end and returns the output. Standard error is shown only on a failure. */
  String run() throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      Path errors = scratch.file("errors");
      Process process = builder().redirectError(errors.toFile()).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException(String.join(" ", words) + " failed:\n" + Files.readString(errors));
      }
      return output;
    }
  }

  /** Starts without waiting, and discards all that is printed. */
  Process start() throws IOException {
    return builder().redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
  }

  ProcessBuilder builder() {
    return new ProcessBuilder(words);
  }
}
