package dev.folktag.formats;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.formats.arff.MulanLabelsFile;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.plain.FolderReader;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Reads corpora in any {@link Format}, and writes them as JSON Lines.
 *
 * <p>Input may be gzipped, and its name or content tells its format. Bad data ends a pass with a
 * {@link FolktagException} that gives the file, the line and the cause; a failure of the disk or
 * stream ends it with an {@link UncheckedIOException}.
 */
public final class CorpusFiles {
  private CorpusFiles() {}

  /**
   * Returns a corpus that reads the file afresh on each pass. A pipe can be read once, and a second
   * pass over it is refused.
   *
   * @throws UncheckedIOException if the file or folder is missing or unreadable
   */
  public static Corpus open(Path file) {
    return open(file, ReadOptions.defaults());
  }

  /** Returns a corpus as {@link #open(Path)} does, read under these options. */
  public static Corpus open(Path file, ReadOptions options) {
    return new FileCorpus(file, options);
  }

  /**
   * Makes one pass over a stream, which stays open. Each document is delivered as soon as its line
   * has arrived.
   *
   * @param name what to call the stream in errors; it is also taken as a file's name would be
   */
  public static Stream<Document> read(InputStream in, String name) {
    return read(in, name, ReadOptions.defaults());
  }

  /** Makes one pass as {@link #read(InputStream, String)} does, under these options. */
  public static Stream<Document> read(InputStream in, String name, ReadOptions options) {
    return DocumentStream.of(new Source(in, name, null, options));
  }

  /**
   * Returns whether an existing file holds some of a corpus: it is the corpus, under any name, or
   * is in its folder, or is the labels file beside an ARFF file.
   */
  public static boolean isPartOf(Path file, Path corpus) throws IOException {
    if (!Files.isRegularFile(file) || !Files.exists(corpus)) {
      return false;
    }
    if (Files.isDirectory(corpus)) {
      return FolderReader.reads(corpus, file);
    }
    boolean arff = corpus.toString().toLowerCase(Locale.ROOT).contains(".arff");
    return Files.isSameFile(file, corpus)
        || (arff && Files.isSameFile(file, MulanLabelsFile.beside(corpus).orElse(corpus)));
  }

  /** Writes a corpus as JSON Lines, atomically, and gzipped if the name ends in {@code .gz}. */
  public static void writeJsonLines(Corpus corpus, Path file) throws IOException {
    boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    AtomicFile.write(
        file,
        out -> {
          if (gzipped) {
            GZIPOutputStream gzip = new GZIPOutputStream(out);
            writeJsonLines(corpus, gzip);
            gzip.finish();
          } else {
            writeJsonLines(corpus, out);
          }
        });
  }

  /** Writes a corpus as JSON Lines, flushing the stream and leaving it open. */
  public static void writeJsonLines(Corpus corpus, OutputStream out) throws IOException {
    JsonLinesWriter.write(corpus, out);
  }
}
