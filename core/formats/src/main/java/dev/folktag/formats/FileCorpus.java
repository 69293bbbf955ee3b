package dev.folktag.formats;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A corpus that opens its file, or folder, for each pass. */
final class FileCorpus implements Corpus {
  private final Path file;
  private final ReadOptions options;
  private final AtomicBoolean opened = new AtomicBoolean();
  private final AtomicLong reported = new AtomicLong();

  FileCorpus(Path file, ReadOptions options) {
    this.file = file;
    this.options = options;
    try {
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Stream<Document> documents() {
    boolean folder = Files.isDirectory(file);
    // A drained pipe would pass for an empty corpus, or wait for ever.
    if (opened.getAndSet(true) && Files.exists(file) && !folder && !Files.isRegularFile(file)) {
      throw new FolktagException(file + ": a pipe can be read only once; save it to a file first");
    }
    try {
      InputStream in = folder ? InputStream.nullInputStream() : Files.newInputStream(file);
      Source source = new Source(in, file.toString(), file, optionsForPass());
      return DocumentStream.of(source).onClose(() -> close(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ReadOptions optionsForPass() {
    return options
        .badRecordListener()
        .map(listener -> options.withBadRecordsSkipped(newOnesOnly(listener)))
        .orElse(options);
  }

  /** Every pass meets the same bad records in the same order. */
  private Consumer<FolktagException> newOnesOnly(Consumer<FolktagException> listener) {
    AtomicLong met = new AtomicLong();
    return error -> {
      if (reported.compareAndSet(met.get(), met.incrementAndGet())) {
        listener.accept(error);
      }
    };
  }

  private static void close(InputStream in) {
    try {
      in.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
