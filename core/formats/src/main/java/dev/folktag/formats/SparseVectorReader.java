package dev.folktag.formats;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Entries;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads rows of {@code tag,tag feature:value ...}, after an optional header. */
final class SparseVectorReader implements DocumentReader {
  /** A row with neither tags nor features; every other blank line is padding. */
  private static final String EMPTY_ROW = " ";

  private final Lines lines;
  private @Nullable Header header;
  private long rows;

  SparseVectorReader(Source source) {
    this.lines = source.lines();
  }

  @Override
  public @Nullable Document next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      int comment = line.indexOf('#');
      String row = comment < 0 ? line : line.substring(0, comment);
      boolean complete = header != null && rows == header.rows();
      if (row.isBlank() && (complete || !row.equals(EMPTY_ROW))) {
        continue;
      }
      if (complete) {
        throw lines.error("the header promises " + rows + " rows, but there are more", null);
      }
      if (rows == 0 && header == null) {
        header = Header.parse(row).orElse(null);
        if (header != null) {
          continue;
        }
      }
      try {
        return parse(row, rows++);
      } catch (IllegalArgumentException e) {
        lines.reject(String.valueOf(e.getMessage()), e);
      }
    }
    if (header != null && rows < header.rows()) {
      throw lines.error(
          "the file ends after " + rows + " rows, but its header promises " + header.rows(), null);
    }
    return null;
  }

  private Document parse(String row, long number) {
    int tagsEnd = tokenEnd(row, 0);
    if (row.lastIndexOf(':', tagsEnd) >= 0) {
      tagsEnd = 0; // An editor has trimmed the space that starts a row without tags.
    }
    List<String> tags = tags(row, tagsEnd);
    Entries entries = new Entries();
    for (int start = tagsEnd, end; start < row.length(); start = end + 1) {
      end = tokenEnd(row, start);
      if (end > start) {
        addEntry(entries, row, start, end);
      }
    }
    return Document.builder(Long.toString(number)).tags(tags).vector(entries.drain()).build();
  }

  private List<String> tags(String row, int tagsEnd) {
    List<String> tags = new ArrayList<>();
    for (int start = 0, end; start < tagsEnd; start = end + 1) {
      int comma = row.indexOf(',', start);
      end = comma < 0 ? tagsEnd : Math.min(comma, tagsEnd);
      int tag = Entries.parseIndex("tag", row, start, end);
      if (header != null) {
        requireBelow("tag", tag, header.tags());
      }
      tags.add(Integer.toString(tag));
    }
    return tags;
  }

  private void addEntry(Entries entries, String row, int start, int end) {
    int colon = row.indexOf(':', start);
    if (colon < 0 || colon >= end) {
      throw new IllegalArgumentException(
          "expected feature:value, not " + Lines.quote(row.substring(start, end)));
    }
    int feature = Entries.parseIndex("feature", row, start, colon);
    if (header != null) {
      requireBelow("feature", feature, header.features());
    }
    String value = row.substring(colon + 1, end);
    try {
      entries.add(feature, NumberInput.parseFloat(value, /* useFastParser= */ true));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "feature " + feature + " must have a number as its value, not " + Lines.quote(value), e);
    }
  }

  private static void requireBelow(String what, int index, long count) {
    if (index >= count) {
      throw new IllegalArgumentException(
          (what + " " + index + " is out of range: ")
              + ("the header promises " + count + " " + what + "s, numbered from 0"));
    }
  }

  private static int tokenEnd(String row, int start) {
    int end = start;
    while (end < row.length() && row.charAt(end) != ' ' && row.charAt(end) != '\t') {
      end++;
    }
    return end;
  }

  /** What a file says of itself. It is checked, and never trusted to size anything. */
  private record Header(long rows, long features, long tags) {
    private static final Pattern COUNTS =
        Pattern.compile("\\s*(\\d{1,18})\\s+(\\d{1,18})\\s+(\\d{1,18})\\s*");

    static Optional<Header> parse(String line) {
      Matcher counts = COUNTS.matcher(line);
      return counts.matches()
          ? Optional.of(new Header(count(counts, 1), count(counts, 2), count(counts, 3)))
          : Optional.empty();
    }

    private static long count(Matcher counts, int group) {
      return Long.parseLong(counts.group(group));
    }
  }
}
