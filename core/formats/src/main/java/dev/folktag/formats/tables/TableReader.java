package dev.folktag.formats.tables;

import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.Assignment;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Assignments;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads CSV and TSV, in which a row is a document or an assignment. */
public final class TableReader implements DocumentReader {
  private static final Pattern DELIMITER = Pattern.compile("[,\t;|]");

  private final Table table;
  private final Records records;
  private final List<String> names;
  private final Columns known;

  private TableReader(Table table, Records records, List<String> names, Columns known) {
    this.known = known;
    this.table = table;
    this.records = records;
    this.names = names;
  }

  /** Returns whether an input that is in no other format may be a table. */
  public static boolean recognises(Source source) {
    return DELIMITER.matcher(source.head()).find()
        || new Columns(source.options()).find(source.opening()) != null;
  }

  /** Returns whether the first line is a header, without waiting for a second. */
  public static boolean opensWithHeader(Source source) {
    return Header.read(1, source.opening(), new Columns(source.options())).isUnmistakable();
  }

  /** Reads the header, and returns the reader that its columns call for. */
  public static DocumentReader open(Source source) {
    LineFeed feed = new LineFeed(source);
    Columns columns = new Columns(source.options());
    Header header = Header.find(source, feed, columns).orElse(null);
    if (header == null) {
      return () -> null;
    }
    boolean ofAssignments = holdsAssignments(header.fields(), source.options());
    Optional<String> complaint =
        columns
            .missingNamed(header.names())
            .or(() -> columns.doubtfulTags(header.names()))
            .or(() -> ofAssignments ? missingPart(header) : columns.missingText(header.names()));
    if (complaint.isPresent()) {
      throw source.error(header.line(), complaint.get());
    }
    Table table = new Table(source, feed, header, columns);
    Records records = new Records(source);
    if (!ofAssignments) {
      return new TableReader(table, records, header.names(), columns);
    }
    DocumentReader documents = Assignments.documents(source, assignments(table, records), null);
    records.noteColumns(header.names(), columns::find);
    return documents;
  }

  private static boolean holdsAssignments(Set<Field> fields, ReadOptions options) {
    if (options.documents().isPresent() || !options.columns(Field.USER).isEmpty()) {
      return true;
    }
    return (fields.contains(Field.USER) || fields.contains(Field.RESOURCE))
        && fields.contains(Field.TAGS)
        && !fields.contains(Field.TITLE)
        && !fields.contains(Field.TEXT);
  }

  private static Optional<String> missingPart(Header header) {
    String columns = Columns.listed(header.names());
    if (!header.fields().contains(Field.TAGS)) {
      return Optional.of("no tags were found" + columns + "; set ReadOptions.withColumns(TAGS)");
    }
    return Stream.of(Field.RESOURCE, Field.URL, Field.ID).anyMatch(header.fields()::contains)
        ? Optional.empty()
        : Optional.of(
            "no column says what was tagged"
                + columns
                + "; set ReadOptions.withColumns(RESOURCE) or ReadOptions.withColumns(TEXT)");
  }

  private static Stream<Assignment> assignments(Table table, Records records) {
    return Stream.generate(() -> table.next(records::assignments))
        .takeWhile(Objects::nonNull)
        .flatMap(List::stream);
  }

  @Override
  public @Nullable Document next() {
    Document document = table.next(cells -> records.document(cells, table.row()).build());
    if (document == null) {
      records.finish();
      records.noteColumns(names, known::find);
    }
    return document;
  }

  @Override
  public Collection<String> columns() {
    return names;
  }
}
