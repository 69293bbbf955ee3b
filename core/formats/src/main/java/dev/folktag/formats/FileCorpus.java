package dev.folktag.formats;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** A corpus that opens its file for each pass. */
final class FileCorpus implements Corpus {
  private final Path file;
  private final AtomicBoolean opened = new AtomicBoolean();

  FileCorpus(Path file) {
    this.file = file;
    try {
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
      if (Files.isDirectory(file)) {
        throw new FileSystemException(file.toString(), null, "is a folder");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Stream<Document> documents() {
    // A drained pipe would pass for an empty corpus, or wait for ever.
    if (opened.getAndSet(true) && Files.exists(file) && !Files.isRegularFile(file)) {
      throw new FolktagException(file + ": a pipe can be read only once; save it to a file first");
    }
    try {
      InputStream in = Files.newInputStream(file);
      return DocumentStream.of(in, file.toString()).onClose(() -> close(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
