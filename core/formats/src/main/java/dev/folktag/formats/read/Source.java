package dev.folktag.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.ReadOptions;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One pass over an opened input. Look at its {@link #opening} or {@link #head} if need be, then
 * read it through one of {@link #bytes}, {@link #text} and {@link #lines}.
 */
public final class Source {
  private static final Pattern LINE = Pattern.compile("[^\\s\uFEFF][^\r\n]*+");

  private final Bytes bytes;
  private final String name;
  private final @Nullable Path file;
  private final ReadOptions options;
  private Tally tally;
  private LongFunction<String> place = line -> "line " + line;
  private boolean endsInCharacter;

  /** Wraps a stream, gzipped or not, which the caller closes. */
  public Source(InputStream in, String name, @Nullable Path file, ReadOptions options) {
    this.bytes = new Bytes(in, name);
    this.name = name;
    this.file = file;
    this.options = options;
    this.tally = new Tally(options.summaryListener().isPresent());
  }

  /**
   * Returns this input as another format's UTF-8 text, whose notes count for this one.
   *
   * @param place says where in this input a line of the text came from
   */
  public Source converted(InputStream text, LongFunction<String> place) {
    Source converted = new Source(text, name, null, options.withEncoding(UTF_8));
    converted.tally = tally;
    converted.place = place;
    return converted;
  }

  /** Returns what errors call the input. */
  public String name() {
    return name;
  }

  /** Returns the file, unless the input is a stream. */
  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Returns the caller's options. */
  public ReadOptions options() {
    return options;
  }

  /** Returns what has been read so far. */
  public Tally tally() {
    return tally;
  }

  /** Returns the first line that is not blank, stripped, or "". It waits for no further line. */
  public String opening() {
    for (boolean more = true; ; more = bytes.peekMore()) {
      Charset encoding = encoding().orElse(UTF_8);
      String head = new String(bytes.head(), encoding);
      Matcher line = LINE.matcher(head);
      boolean found = line.find();
      if (!more || (found && line.end() < head.length())) {
        return found ? line.group().strip() : "";
      }
    }
  }

  /** Returns the first 64 KiB, decoded leniently: good for recognising a format, and no more. */
  public String head() {
    return new String(headBytes(), encoding().orElse(UTF_8)).replace("\uFEFF", "");
  }

  /** Returns the first 64 KiB, waiting for them if they have not arrived. */
  public byte[] headBytes() {
    boolean more = true;
    while (more) {
      more = bytes.peekMore();
    }
    return bytes.head();
  }

  /** Returns the bytes, un-gzipped. */
  public InputStream bytes() {
    return bytes;
  }

  /** Returns the text in the {@link #encoding} or UTF-8, strictly decoded and without a BOM. */
  public Reader text() {
    return text(UTF_8);
  }

  /** Returns the text of a file that declares its encoding, which the option overrides. */
  public Reader text(Charset declared) {
    return new StrictText(this, bytes, encoding().orElse(declared));
  }

  /** Returns the lines of {@link #text()}. */
  public Lines lines() {
    return new Lines(this, new StrictText(this, bytes, encoding().orElse(UTF_8)));
  }

  /** Parses a date. A blank one gives null; so does a bad or ambiguous one, which is counted. */
  public @Nullable Instant optionalDate(String text) {
    try {
      return text.isBlank() ? null : Dates.parse(text, options.dateOrder().orElse(null));
    } catch (IllegalArgumentException e) {
      dropField("date", String.valueOf(e.getMessage()));
      return null;
    }
  }

  /**
   * Records which column each field is read from, and which columns are not read. Calls add up, so
   * a reader whose records differ may call it for each new shape.
   */
  public void noteColumns(Map<String, String> usedByField, List<String> ignored) {
    tally.noteColumns(usedByField, ignored);
  }

  /** Counts an optional field that could not be read, and that its document goes without. */
  public void dropField(String field, String reason) {
    tally.drop(field, reason);
  }

  /** Stops the read for a bad record or, if the options say to skip those, reports and returns. */
  public void reject(long line, String problem, @Nullable Throwable cause) {
    FolktagException error = error(line, problem, cause);
    options.badRecordListener().orElseThrow(() -> error).accept(error);
  }

  /** Returns how to get the records before a cut, or "" if the options already do. */
  public String adviceToSkip() {
    return options.badRecordListener().isPresent()
        ? ""
        : "; ReadOptions.withBadRecordsSkipped keeps the records that are whole";
  }

  /** Returns an error after which reading cannot go on. A line below 1 is left unsaid. */
  public FolktagException error(long line, String problem) {
    return error(line, problem, null);
  }

  /** Returns an error, as {@link #error(long, String)} does, with its cause. */
  public FolktagException error(long line, String problem, @Nullable Throwable cause) {
    return new FolktagException(
        name + (line > 0 ? ", " + place.apply(line) : "") + ": " + problem, cause);
  }

  /** Returns the encoding that a byte order mark declares or, without one, the options name. */
  public Optional<Charset> encoding() {
    return bytes.markedEncoding().or(options::encoding);
  }

  /** Returns whether the text has failed because its last character is not whole. */
  public boolean endsInCharacter() {
    return endsInCharacter;
  }

  void noteEndInCharacter() {
    endsInCharacter = true;
  }
}
