package dev.folktag.formats;

import dev.folktag.core.Document;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.options.ReadSummary;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** One pass over an input. Nothing is read until the first document is asked for. */
final class DocumentStream extends Spliterators.AbstractSpliterator<Document> {
  /** The tag separator means nothing to these. */
  private static final Set<Format> WITHOUT_LISTS =
      Set.of(Format.ARFF, Format.FASTTEXT, Format.SPARSE_VECTORS, Format.WORDPRESS);

  private final Source source;
  private final UnsplitLists lists = new UnsplitLists();
  private @Nullable DocumentReader reader;
  private boolean ended;

  private DocumentStream(Source source) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.source = source;
  }

  static Stream<Document> of(Source source) {
    DocumentStream pass = new DocumentStream(source);
    return StreamSupport.stream(pass, false).onClose(pass::close);
  }

  @Override
  public boolean tryAdvance(Consumer<? super Document> action) {
    if (reader == null) {
      reader = Formats.reader(source);
    }
    Document document = ended ? null : reader.next();
    if (document == null) {
      if (!ended) {
        ended = true;
        finish(reader.columns());
      }
      return false;
    }
    source.tally().add(document);
    if (lists.add(document.tags())) {
      refuseUnsplitLists();
    }
    action.accept(document);
    return true;
  }

  private void finish(Collection<String> columns) {
    ReadSummary read = source.tally().summary();
    ReadOptions options = source.options();
    if (options.contentRequired() && read.documents() == 0) {
      throw source.error(0, "no documents were found");
    }
    if (read.documents() > 0 && read.tagged() == 0 && options.tagsRequired()) {
      throw source.error(0, "no tags were found" + advice(columns, "tags"));
    }
    if (options.contentRequired()
        && read.empty() == read.documents()
        && !source.tally().isOfAssignments()) {
      throw source.error(0, "every document is empty" + advice(columns, "text"));
    }
    refuseUnsplitLists();
    options.summaryListener().ifPresent(listener -> listener.accept(read));
  }

  private void refuseUnsplitLists() {
    if (source.tally().format().filter(format -> !WITHOUT_LISTS.contains(format)).isEmpty()
        || source.tally().isOfAssignments()) {
      return;
    }
    UnsplitLists.Finding found = lists.find().orElse(null);
    if (found == null) {
      return;
    }
    // Any other separator is the caller's word that these are tags.
    if (source.options().tagSeparator().orElse(found.separator()).equals(found.separator())) {
      String toSplit =
          source.tally().hasListedTags()
              ? "the items of an array are never split, so make each tag an item, or set ReadOptions.withTagSeparator"
              : "set ReadOptions.withTagSeparator to \""
                  + found.separator()
                  + "\" to split them, or";
      throw source.error(
          0,
          "tags such as %s look like lists of tags; %s to \"%s\" to keep them whole"
              .formatted(Lines.quote(found.example()), toSplit, lists.unusedSeparator()));
    }
  }

  private static String advice(Collection<String> columns, String field) {
    return columns.isEmpty()
        ? ""
        : "; the columns are %s; name the one that holds %s with ReadOptions.withColumns(%s)"
            .formatted(
                String.join(", ", columns.stream().map(Lines::quote).toList()),
                field,
                field.toUpperCase(Locale.ROOT));
  }

  private void close() {
    if (reader != null) {
      reader.close();
    }
  }
}
