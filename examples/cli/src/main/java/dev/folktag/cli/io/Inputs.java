package dev.folktag.cli.io;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.hierarchy.partition.Graph;
import dev.folktag.hierarchy.partition.MetisGraphReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/** Opens what the arguments of a command name: a file or, for "-", standard input. */
public final class Inputs {
  public static final String CORPUS_HELP =
      "A table, JSON, a feed, an export, vectors or a folder; - for standard input.";

  private static final Path DASH = Path.of("-");
  private static final String STANDARD_INPUT = "standard input";

  private Inputs() {}

  public static Corpus corpus(Path argument, InputStream standardInput, ReadOptions options) {
    if (!argument.equals(DASH)) {
      return CorpusFiles.open(argument, options);
    }
    AtomicBoolean read = new AtomicBoolean();
    return () -> {
      if (read.getAndSet(true)) {
        throw new FolktagException("standard input can be read only once; save it to a file first");
      }
      return CorpusFiles.read(standardInput, STANDARD_INPUT, options);
    };
  }

  public static Graph graph(Path argument, InputStream standardInput) throws IOException {
    return argument.equals(DASH)
        ? MetisGraphReader.read(standardInput, STANDARD_INPUT)
        : MetisGraphReader.read(notFolder(argument));
  }

  public static TagModel model(Path file) throws IOException {
    return Folktag.load(notFolder(file));
  }

  /** Returns what to call an argument in a report, which should not reveal its folder. */
  public static String name(Path argument) {
    return argument.equals(DASH) ? STANDARD_INPUT : String.valueOf(argument.getFileName());
  }

  /** Returns the file behind an argument; the one for standard input exists only on Unix. */
  public static Path file(Path argument) {
    return argument.equals(DASH) ? Path.of("/dev/stdin") : argument;
  }

  /** Reading a folder fails with a message that does not name it. */
  public static Path notFolder(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder");
    }
    return file;
  }
}
