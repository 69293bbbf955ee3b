package dev.folktag.formats;

import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.Collection;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** One pass over an input. Nothing is read until the first document is asked for. */
final class DocumentStream extends Spliterators.AbstractSpliterator<Document> {
  private final Source source;
  private @Nullable DocumentReader reader;
  private boolean anyDocument;
  private boolean anyTag;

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
    Document document = reader.next();
    if (document == null) {
      if (anyDocument && !anyTag && source.options().tagsRequired()) {
        throw source.error(0, "no tags were found" + advice(reader.columns()));
      }
      return false;
    }
    anyDocument = true;
    anyTag |= !document.tags().isEmpty();
    action.accept(document);
    return true;
  }

  private static String advice(Collection<String> columns) {
    return columns.isEmpty()
        ? ""
        : "; the columns are %s; name the one that holds tags with the tags-column option"
            .formatted(String.join(", ", columns.stream().map(Lines::quote).toList()));
  }

  private void close() {
    if (reader != null) {
      reader.close();
    }
  }
}
