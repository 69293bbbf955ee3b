package dev.folktag.formats.tables;

import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a parser one line at a time, ended by LF, and remembers those of the current row. So a row
 * has a line number and a limit, and the lines that a stray quote swallowed can be read again.
 */
final class LineFeed extends Reader {
  private static final int MAX_LINES = 100_000;

  /** Half the usual limit, since the parser holds a second copy of a row of several lines. */
  private static final int MAX_LENGTH = Limits.RECORD_LENGTH / 2;

  private final Source source;
  private final Lines lines;
  private final Deque<String> returned = new ArrayDeque<>();
  private final List<String> row = new ArrayList<>();
  private long rowStart = 1;
  private int rowLength;
  private @Nullable String line;
  private int sent;

  LineFeed(Source source) {
    this.source = source;
    lines = source.lines();
  }

  void startRow() {
    rowStart += row.size();
    row.clear();
    rowLength = 0;
  }

  /** Returns the number of the current row's first line. */
  long rowStart() {
    return rowStart;
  }

  /** Adds a line to the current row, and returns it; null after the last. */
  @Nullable String nextLine() {
    String next = returned.isEmpty() ? lines.next() : returned.pop();
    if (next != null) {
      row.add(next);
      rowLength += next.length();
      if ((row.size() > 1 && rowLength > MAX_LENGTH) || row.size() > MAX_LINES) {
        throw source.error(
            rowStart, "over the limit of 4,000,000 characters or 100,000 lines; is a quote open?");
      }
    }
    return next;
  }

  /** Returns up to so many of the next lines, joined, and leaves them to be read. */
  String peek(int count) {
    StringBuilder text = new StringBuilder();
    Deque<String> seen = new ArrayDeque<>();
    while (seen.size() < count && text.length() < MAX_LENGTH) {
      String next = returned.isEmpty() ? lines.next() : returned.pop();
      if (next == null) {
        break;
      }
      seen.push(next);
      text.append(next).append('\n');
    }
    seen.forEach(returned::push);
    return text.toString();
  }

  /** Ends the current row after so many lines, and returns the last of those. */
  String cutRow(int count) {
    while (row.size() > count) {
      returned.push(row.remove(row.size() - 1));
    }
    line = null;
    return count == 0 ? "" : row.get(count - 1);
  }

  @Override
  public int read(char[] into, int offset, int length) {
    if (line == null) {
      line = nextLine();
      sent = 0;
    }
    if (line == null) {
      return -1;
    }
    int count = Math.min(length, line.length() - sent);
    line.getChars(sent, sent + count, into, offset);
    sent += count;
    if (count < length) {
      into[offset + count++] = '\n';
      line = null;
    }
    return count;
  }

  @Override
  public void close() {}
}
