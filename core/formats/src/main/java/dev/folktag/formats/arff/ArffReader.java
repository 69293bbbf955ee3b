package dev.folktag.formats.arff;

import dev.folktag.core.Document;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Entries;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the dense and sparse rows of an ARFF file. */
public final class ArffReader implements DocumentReader {
  private final Source source;
  private final Lines lines;
  private final List<ArffColumn> columns;
  private final boolean soleLabel;
  private final boolean hasFeatures;

  // With these two, a sparse row costs its own length and not the header's.
  private final int[] countedWhenOmitted;
  private final long[] lastLineGiven;

  private long rows;

  /** Reads the header, and the labels file if one is needed. */
  public ArffReader(Source source) {
    this.source = source;
    lines = source.lines();
    ArffHeader header = ArffHeader.read(lines);
    try {
      columns = ArffColumn.assign(header, source);
    } catch (IllegalArgumentException e) {
      throw source.error(0, String.valueOf(e.getMessage()), e);
    }
    soleLabel = columns.stream().filter(column -> column.field() == Field.TAGS).count() == 1;
    hasFeatures = columns.stream().anyMatch(column -> column.field() == Field.VECTOR);
    countedWhenOmitted =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).countsWhenOmitted())
            .toArray();
    lastLineGiven = new long[columns.size()];
  }

  @Override
  public @Nullable Document next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      ArffTokens tokens = new ArffTokens(line);
      if (!tokens.atEnd()) {
        try {
          return parse(tokens, rows++);
        } catch (IllegalArgumentException e) {
          lines.reject(String.valueOf(e.getMessage()), e);
        }
      }
    }
    return null;
  }

  @Override
  public Collection<String> columns() {
    return columns.stream()
        .filter(column -> column.field() != Field.VECTOR)
        .map(column -> column.attribute().name())
        .toList();
  }

  private Document parse(ArffTokens tokens, long number) {
    ArffRow row = new ArffRow(soleLabel);
    if (tokens.accept('{')) {
      readSparse(tokens, row);
    } else {
      readDense(tokens, row);
    }
    if (tokens.accept('{')) {
      throw new IllegalArgumentException("a row cannot have a {weight}");
    }
    if (!tokens.atEnd()) {
      throw tokens.expected("the row to end, as the header has " + columns.size() + " attributes");
    }
    return row.toDocument(number, hasFeatures, source);
  }

  private void readDense(ArffTokens tokens, ArffRow row) {
    for (int i = 0; i < columns.size(); i++) {
      if (tokens.atEnd()) {
        throw new IllegalArgumentException("expected " + columns.size() + " values, not " + i);
      }
      row.add(columns.get(i), tokens.value());
    }
  }

  private void readSparse(ArffTokens tokens, ArffRow row) {
    while (!tokens.accept('}')) {
      String word = tokens.word("an attribute's position or }");
      int position = Entries.parseIndex("position", word, 0, word.length());
      if (position >= columns.size()) {
        throw new IllegalArgumentException(
            "attribute %s is out of range: the header has %s, numbered from 0"
                .formatted(position, columns.size()));
      }
      if (lastLineGiven[position] == lines.number()) {
        throw new IllegalArgumentException("attribute " + position + " is given twice");
      }
      lastLineGiven[position] = lines.number();
      row.add(columns.get(position), tokens.value());
    }
    tokens.accept(',');
    for (int position : countedWhenOmitted) {
      if (lastLineGiven[position] != lines.number()) {
        ArffColumn column = columns.get(position);
        row.add(column, column.attribute().firstValue());
      }
    }
  }
}
