package dev.folktag.core;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Documents that can be read more than once, in the same order, without being held in memory. A
 * lambda that opens a file or runs a query is a corpus; Folktag reads it on the calling thread.
 */
@FunctionalInterface
public interface Corpus {
  /** Starts a pass over the documents. The caller closes the stream. */
  Stream<Document> documents();

  /** Makes one whole pass. */
  default void forEach(Consumer<? super Document> action) {
    try (Stream<Document> documents = documents()) {
      documents.sequential().forEachOrdered(action);
    }
  }

  /** Reads every document into memory. */
  default List<Document> toList() {
    try (Stream<Document> documents = documents()) {
      return documents.sequential().toList();
    }
  }

  /** Returns a view of the documents that pass a test. */
  default Corpus filter(Predicate<? super Document> test) {
    return () -> documents().filter(test);
  }

  /**
   * Returns a view that throws a {@link FolktagException} at the end of a pass whose documents are
   * not those of the first, as when a query runs against a table that is being written.
   */
  default Corpus steady() {
    return new SteadyCorpus(this);
  }

  /** Returns a corpus of these documents, held in memory. */
  static Corpus of(Collection<Document> documents) {
    return List.copyOf(documents)::stream;
  }

  /** Returns a corpus of these documents, held in memory. */
  static Corpus of(Document... documents) {
    return of(List.of(documents));
  }
}
