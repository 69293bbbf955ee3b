package dev.folktag.formats.options;

import static java.util.Objects.requireNonNull;

import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.core.folksonomy.Thresholds;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How to read a corpus, where the file leaves it open. Options are immutable: each {@code with}
 * method returns a copy. A format ignores those that mean nothing to it.
 *
 * <pre>{@code
 * ReadOptions options = ReadOptions.defaults().withColumns(Field.TAGS, "Queue").withTagSeparator("/");
 * }</pre>
 */
public final class ReadOptions {
  private static final ReadOptions DEFAULTS = new ReadOptions(new Values());

  private final Values values;

  private ReadOptions(Values values) {
    this.values = values;
  }

  /** Returns the options that suit most files. */
  public static ReadOptions defaults() {
    return DEFAULTS;
  }

  /** Sets the format, which is otherwise told from the file's name and content. */
  public ReadOptions withFormat(Format format) {
    return with(copy -> copy.format = requireNonNull(format, "format"));
  }

  /**
   * Sets the encoding of a file without a byte order mark; the default is as declared, or UTF-8.
   */
  public ReadOptions withEncoding(Charset encoding) {
    return with(copy -> copy.encoding = requireNonNull(encoding, "encoding"));
  }

  /**
   * Names the columns, or JSON fields, that hold a field, in place of its usual names. Letter case
   * makes no difference. Several columns of text or tags are joined. The name "" means that no
   * column holds the field.
   */
  public ReadOptions withColumns(Field field, String... names) {
    if (names.length == 0) {
      throw new IllegalArgumentException("at least one column must be named");
    }
    return with(copy -> copy.columns.put(field, List.of(names)));
  }

  /** Sets what stands between the tags of a list; a space means any white space. */
  public ReadOptions withTagSeparator(String separator) {
    if (separator.isEmpty()) {
      throw new IllegalArgumentException("the tag separator must not be empty");
    }
    return with(copy -> copy.tagSeparator = separator);
  }

  /** Says how to read dates such as 01/02/2024, which are otherwise refused. */
  public ReadOptions withDateOrder(DateOrder order) {
    return with(copy -> copy.dateOrder = requireNonNull(order, "order"));
  }

  /**
   * Skips bad records, and gives the listener the error that each would have caused. It hears of
   * each once, however many passes are made. Faults of the whole file still stop the read.
   */
  public ReadOptions withBadRecordsSkipped(Consumer<? super FolktagException> listener) {
    return with(copy -> copy.badRecordListener = listener::accept);
  }

  /** Makes it an error, which lists the file's columns, if a pass ends without a single tag. */
  public ReadOptions withTagsRequired() {
    return with(copy -> copy.tagsRequired = true);
  }

  /**
   * Makes it an error if a pass ends without a document, or with only empty ones. Otherwise those
   * may be an empty batch, or tags to build a hierarchy from.
   */
  public ReadOptions withContentRequired() {
    return with(copy -> copy.contentRequired = true);
  }

  /** Tells the listener what was read, at the end of each whole pass. */
  public ReadOptions withSummary(Consumer<? super ReadSummary> listener) {
    return with(copy -> copy.summaryListener = listener::accept);
  }

  /** Sets how much agreement a file of many people's assignments needs; the default is none. */
  public ReadOptions withThresholds(Thresholds thresholds) {
    return with(copy -> copy.thresholds = requireNonNull(thresholds, "thresholds"));
  }

  /** Gives the documents that a file of assignments tags, which it names by id or URL. */
  public ReadOptions withDocuments(Corpus documents) {
    return with(copy -> copy.documents = requireNonNull(documents, "documents"));
  }

  /** Gives the documents, and a listener that each pass tells how many resources have none. */
  public ReadOptions withDocuments(Corpus documents, LongConsumer unmatched) {
    return withDocuments(documents).with(copy -> copy.unmatchedListener = unmatched);
  }

  /** Names the XML file that lists the labels of a Mulan ARFF file, if it is not beside it. */
  public ReadOptions withLabelsFile(Path file) {
    return with(copy -> copy.labelsFile = requireNonNull(file, "file"));
  }

  /** Returns the format, if one was set. */
  public Optional<Format> format() {
    return Optional.ofNullable(values.format);
  }

  /** Returns the encoding, if one was set. */
  public Optional<Charset> encoding() {
    return Optional.ofNullable(values.encoding);
  }

  /** Returns the columns named for a field; none means its usual names. */
  public List<String> columns(Field field) {
    return values.columns.getOrDefault(field, List.of());
  }

  /** Returns the tag separator, if one was set. */
  public Optional<String> tagSeparator() {
    return Optional.ofNullable(values.tagSeparator);
  }

  /** Returns the order of day and month, if one was set. */
  public Optional<DateOrder> dateOrder() {
    return Optional.ofNullable(values.dateOrder);
  }

  /** Returns who hears of bad records, if they are skipped. */
  public Optional<Consumer<FolktagException>> badRecordListener() {
    return Optional.ofNullable(values.badRecordListener);
  }

  /** Returns whether a file without tags is an error. */
  public boolean tagsRequired() {
    return values.tagsRequired;
  }

  /** Returns whether a file without documents, or with only empty ones, is an error. */
  public boolean contentRequired() {
    return values.contentRequired;
  }

  /** Returns who hears what each pass read. */
  public Optional<Consumer<ReadSummary>> summaryListener() {
    return Optional.ofNullable(values.summaryListener);
  }

  /** Returns the thresholds for assignments. */
  public Thresholds thresholds() {
    return values.thresholds;
  }

  /** Returns the documents that assignments are joined to, if any were given. */
  public Optional<Corpus> documents() {
    return Optional.ofNullable(values.documents);
  }

  /** Returns who hears how many resources have no document. */
  public Optional<LongConsumer> unmatchedListener() {
    return Optional.ofNullable(values.unmatchedListener);
  }

  /** Returns the file of an ARFF file's labels, if one was named. */
  public Optional<Path> labelsFile() {
    return Optional.ofNullable(values.labelsFile);
  }

  private ReadOptions with(Consumer<Values> change) {
    Values copy = values.copy();
    change.accept(copy);
    return new ReadOptions(copy);
  }

  /** Changed only before a final field publishes it. */
  private static final class Values {
    final Map<Field, List<String>> columns = new EnumMap<>(Field.class);
    @Nullable Format format;
    @Nullable Charset encoding;
    @Nullable String tagSeparator;
    @Nullable DateOrder dateOrder;
    @Nullable Consumer<FolktagException> badRecordListener;
    boolean tagsRequired;
    boolean contentRequired;
    @Nullable Consumer<ReadSummary> summaryListener;
    Thresholds thresholds = Thresholds.NONE;
    @Nullable Corpus documents;
    @Nullable LongConsumer unmatchedListener;
    @Nullable Path labelsFile;

    Values copy() {
      Values copy = new Values();
      copy.columns.putAll(columns);
      copy.format = format;
      copy.encoding = encoding;
      copy.tagSeparator = tagSeparator;
      copy.dateOrder = dateOrder;
      copy.badRecordListener = badRecordListener;
      copy.tagsRequired = tagsRequired;
      copy.contentRequired = contentRequired;
      copy.summaryListener = summaryListener;
      copy.thresholds = thresholds;
      copy.documents = documents;
      copy.unmatchedListener = unmatchedListener;
      copy.labelsFile = labelsFile;
      return copy;
    }
  }
}
