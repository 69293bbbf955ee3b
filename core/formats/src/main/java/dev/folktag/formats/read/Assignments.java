package dev.folktag.formats.read;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.folksonomy.Assignment;
import dev.folktag.core.folksonomy.Folksonomy;
import dev.folktag.core.folksonomy.Thresholds;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an input's assignments into documents, under the options' thresholds. */
public final class Assignments implements DocumentReader {
  private final Stream<Document> documents;
  private final Iterator<Document> iterator;

  private Assignments(Stream<Document> documents) {
    this.documents = documents;
    iterator = documents.iterator();
  }

  /**
   * Counts the assignments, and returns a reader of the documents that keep a tag.
   *
   * @param pages what the input itself says of its resources, each once; the options' documents
   *     take their place. With neither, documents have no text.
   */
  public static DocumentReader documents(
      Source source, Stream<Assignment> assignments, @Nullable Corpus pages) {
    source.tally().noteAssignments();
    Set<String> resources = new HashSet<>();
    Folksonomy folksonomy = Folksonomy.of(assignments.peek(one -> resources.add(one.resource())));
    source.options().documents().ifPresent(given -> reportUnmatched(source, resources, given));
    Thresholds thresholds = source.options().thresholds();
    Optional<Corpus> joined = source.options().documents().or(() -> Optional.ofNullable(pages));
    try {
      Corpus corpus =
          joined.isPresent()
              ? folksonomy.clean(thresholds, joined.get())
              : folksonomy.clean(thresholds);
      return new Assignments(corpus.documents());
    } catch (FolktagException e) {
      throw source.error(0, String.valueOf(e.getMessage()), e);
    }
  }

  private static void reportUnmatched(Source source, Set<String> resources, Corpus documents) {
    Optional<LongConsumer> listener = source.options().unmatchedListener();
    if (listener.isPresent()) {
      documents.forEach(
          document -> List.of(document.id(), document.url()).forEach(resources::remove));
      listener.get().accept(resources.size());
    }
  }

  @Override
  public @Nullable Document next() {
    return iterator.hasNext() ? iterator.next() : null;
  }

  @Override
  public void close() {
    documents.close();
  }
}
