package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.support.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/**
 * Writes hierarchies as text, JSON or DOT, and reads them from JSON such as this:
 *
 * <pre>{@code
 * [{"name": "a group", "children": ["cat", {"tag": "dog", "children": ["poodle"]}]}, "bird"]
 * }</pre>
 *
 * <p>The shorthand <code>{"pets": ["cat", {"dog": ["poodle"]}]}</code> is read too, as are
 * comments, trailing commas, single quotes and unquoted keys.
 */
public final class HierarchyFiles {
  /** The most levels below the root that a hierarchy in JSON may have. */
  public static final int MAX_JSON_DEPTH = 256;

  private HierarchyFiles() {}

  /**
   * Reads a JSON file in UTF-8, gzipped or not.
   *
   * @throws FolktagException for bad data, with the file, the line and the cause
   */
  public static Hierarchy read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  /**
   * Reads JSON as {@link #read(Path)} does, and leaves the stream open.
   *
   * @param name what to call the stream in errors
   */
  public static Hierarchy read(InputStream in, String name) throws IOException {
    try {
      return HierarchyReader.read(in, name);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * Writes a file in UTF-8, atomically, and gzipped if the name ends in {@code .gz}.
   *
   * @throws FolktagException if JSON would be deeper than {@link #MAX_JSON_DEPTH}
   */
  public static void write(Hierarchy tree, HierarchyFormat format, Path file) throws IOException {
    byte[] bytes = toString(tree, format).getBytes(UTF_8);
    boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    AtomicFile.write(file, gzipped ? out -> writeGzipped(bytes, out) : out -> out.write(bytes));
  }

  /**
   * Returns what {@link #write} would put in a file. Lines end in LF on every system.
   *
   * @throws FolktagException if JSON would be deeper than {@link #MAX_JSON_DEPTH}
   */
  public static String toString(Hierarchy tree, HierarchyFormat format) {
    return switch (format) {
      case TEXT -> HierarchyWriter.text(tree);
      case JSON -> HierarchyWriter.json(tree);
      case DOT -> HierarchyWriter.dot(tree);
    };
  }

  private static void writeGzipped(byte[] bytes, OutputStream out) throws IOException {
    GZIPOutputStream gzip = new GZIPOutputStream(out);
    gzip.write(bytes);
    gzip.finish();
  }
}
