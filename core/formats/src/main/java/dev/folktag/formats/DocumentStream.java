package dev.folktag.formats;

import dev.folktag.core.Document;
import java.io.InputStream;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** One pass over an input. Nothing is read until the first document is asked for. */
final class DocumentStream extends Spliterators.AbstractSpliterator<Document> {
  private final InputStream in;
  private final String name;
  private @Nullable DocumentReader reader;

  private DocumentStream(InputStream in, String name) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.in = in;
    this.name = name;
  }

  static Stream<Document> of(InputStream in, String name) {
    return StreamSupport.stream(new DocumentStream(in, name), false);
  }

  @Override
  public boolean tryAdvance(Consumer<? super Document> action) {
    if (reader == null) {
      Lines lines = new Lines(in, name);
      reader = Format.of(name, lines).reader(lines);
    }
    Document document = reader.next();
    if (document != null) {
      action.accept(document);
    }
    return document != null;
  }
}
