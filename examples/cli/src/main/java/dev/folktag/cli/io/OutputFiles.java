package dev.folktag.cli.io;

import dev.folktag.core.support.AtomicFile;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Finds out before the long work, not after it, that its result cannot be kept. */
public final class OutputFiles {
  /** A model may replace the one that it is made from. */
  private static final String IN_PLACE = "MODEL";

  private OutputFiles() {}

  /** Checks that each output of a command can be written, and is none of its inputs. */
  public static void check(ParseResult command) throws IOException {
    List<ArgSpec> files = command.matchedArgs().stream().filter(OutputFiles::isFile).toList();
    for (ArgSpec output : files.stream().filter(OutputFiles::isOutput).toList()) {
      Path file = path(output);
      for (ArgSpec input : files) {
        boolean inPlace =
            output.paramLabel().equals(IN_PLACE) && input.paramLabel().equals(IN_PLACE);
        if (!isOutput(input) && !inPlace && CorpusFiles.isPartOf(file, Inputs.file(path(input)))) {
          String name =
              output instanceof OptionSpec option ? option.shortestName() : output.paramLabel();
          throw new UsageException(name + " " + file + " would overwrite the input");
        }
      }
      checkWritable(file);
    }
  }

  /** An option such as --hierarchy takes a word or a file. */
  private static boolean isFile(ArgSpec argument) {
    return argument.type() == Path.class || argument.paramLabel().contains("FILE");
  }

  private static boolean isOutput(ArgSpec argument) {
    return argument.userObject() instanceof Field field && field.isAnnotationPresent(Output.class);
  }

  private static Path path(ArgSpec argument) {
    return Path.of(argument.<Object>getValue().toString());
  }

  private static void checkWritable(Path output) throws IOException {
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
