package dev.folktag.formats.read;

import dev.folktag.core.FolktagException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An input's lines, split at LF, CRLF or CR. Unlike a {@code BufferedReader}, it has a limit. */
public final class Lines {
  private static final int QUOTED_LENGTH = 40;

  private final Source source;
  private final StrictText text;
  private final char[] buffer = new char[1 << 15];
  private int start;
  private int end;
  private boolean afterCarriageReturn;
  private long number;

  Lines(Source source, StrictText text) {
    this.source = source;
    this.text = text;
  }

  /** Returns the next line without its ending, as soon as it has arrived; null after the last. */
  public @Nullable String next() {
    if (afterCarriageReturn && fill() && buffer[start] == '\n') {
      start++;
    }
    afterCarriageReturn = false;
    List<String> pieces = new ArrayList<>(2);
    int length = 0;
    for (boolean whole = false; !whole && fill(); ) {
      int at = start;
      while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
        at++;
      }
      length += at - start;
      if (length > Limits.RECORD_LENGTH) {
        throw source.error(number + 1, Limits.TOO_LONG);
      }
      pieces.add(new String(buffer, start, at - start));
      whole = at < end;
      afterCarriageReturn = whole && buffer[at] == '\r';
      start = whole ? at + 1 : at;
    }
    if (pieces.isEmpty()) {
      return null;
    }
    number++;
    return pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
  }

  /** Returns the number, from 1, of the line that {@link #next} last returned. */
  public long number() {
    return number;
  }

  /** Returns an error in the last line, after which reading cannot go on. */
  public FolktagException error(String problem, @Nullable Throwable cause) {
    return source.error(number, problem, cause);
  }

  /** {@linkplain Source#reject Rejects} the last line. */
  public void reject(String problem, @Nullable Throwable cause) {
    source.reject(number, problem, cause);
  }

  /** Returns the start of a text in quotes, fit for a message. */
  public static String quote(String text) {
    String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
    return '"' + start.replaceAll("\\p{Cc}", "?") + '"';
  }

  private boolean fill() {
    if (start == end) {
      start = 0;
      end = Math.max(0, text.read(buffer, 0, buffer.length));
    }
    return start < end;
  }
}
