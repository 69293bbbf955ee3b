package dev.folktag.cli;

import dev.folktag.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds out before the long work, not after it, that its result cannot be kept. */
final class OutputFile {
  private OutputFile() {}

  static void check(Path output, Path input) throws IOException {
    check("-o", output, input);
  }

  static void check(String option, Path output, Path input) throws IOException {
    if (Files.isRegularFile(output) && Files.exists(input) && Files.isSameFile(output, input)) {
      throw new UsageException(option + " " + output + " would overwrite the input");
    }
    checkWritable(output);
  }

  static void checkWritable(Path output) throws IOException {
    if (Files.isRegularFile(output)) {
      if (!Files.isWritable(output)) {
        throw new AccessDeniedException(output.toString(), null, "is read-only");
      }
    } else if (Files.exists(output) && !Files.isDirectory(output)) {
      return; // Opening a pipe twice would end its reader's input early.
    }
    try {
      AtomicFile.write(
          output,
          out -> {
            throw new Rehearsal();
          });
    } catch (Rehearsal expected) {
      // The write got as far as its content, and left nothing behind.
    }
  }

  private static final class Rehearsal extends IOException {
    private static final long serialVersionUID = 1;
  }
}
