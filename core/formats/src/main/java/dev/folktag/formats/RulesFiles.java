package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.folktag.core.FolktagException;
import dev.folktag.core.rules.TagRules;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/**
 * Reads and writes editors' rules as JSON such as this:
 *
 * <pre>{@code
 * {
 *   "misc": {"blocked": true},
 *   "obituary": {"threshold": 0.95},
 *   "open-source": {"aliasOf": "open source"}
 * }
 * }</pre>
 *
 * <p>Comments, trailing commas, single quotes and unquoted keys are read too.
 */
public final class RulesFiles {
  private RulesFiles() {}

  /**
   * Reads a file in UTF-8.
   *
   * @throws FolktagException for bad data, with the file, the line and the cause
   */
  public static TagRules read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  /**
   * Reads as {@link #read(Path)} does, and leaves the stream open.
   *
   * @param name what to call the stream in errors
   */
  public static TagRules read(InputStream in, String name) throws IOException {
    try {
      return RulesReader.read(new Source(in, name, null, ReadOptions.defaults()));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Writes a file in UTF-8, atomically. */
  public static void write(TagRules rules, Path file) throws IOException {
    AtomicFile.write(file, out -> out.write(toString(rules).getBytes(UTF_8)));
  }

  /** Returns what {@link #write} would put in a file: a line for each name, sorted. */
  public static String toString(TagRules rules) {
    return rules.names().stream()
        .map(name -> "\n  " + quote(name) + ": " + entry(rules, name))
        .collect(joining(",", "{", "\n}\n"));
  }

  private static String entry(TagRules rules, String name) {
    StringJoiner fields = new StringJoiner(", ", "{", "}");
    String target = rules.aliases().get(name);
    if (target != null) {
      fields.add("\"aliasOf\": " + quote(target));
    }
    if (rules.blocked().contains(name)) {
      fields.add("\"blocked\": true");
    }
    if (rules.thresholds().containsKey(name)) {
      fields.add("\"threshold\": " + rules.thresholds().get(name));
    }
    return fields.toString();
  }

  private static String quote(String name) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"';
  }
}
