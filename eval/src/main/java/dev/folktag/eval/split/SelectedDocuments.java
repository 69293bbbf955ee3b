package dev.folktag.eval.split;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.util.Iterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The documents at some positions of a corpus of known size, read afresh on each pass. */
record SelectedDocuments(Corpus corpus, int size, IntPredicate positions) implements Corpus {
  @Override
  public Stream<Document> documents() {
    Stream<Document> all = corpus.documents();
    return StreamSupport.stream(new Pass(all.sequential().iterator()), false).onClose(all::close);
  }

  // A filter that counted would go wrong if the caller made the stream parallel.
  private final class Pass extends Spliterators.AbstractSpliterator<Document> {
    private final Iterator<Document> all;
    private int position;

    Pass(Iterator<Document> all) {
      super(Long.MAX_VALUE, ORDERED | NONNULL);
      this.all = all;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Document> action) {
      while (position < size && all.hasNext()) {
        Document document = all.next();
        if (positions.test(position++)) {
          action.accept(document);
          return true;
        }
      }
      if (position < size || all.hasNext()) {
        throw new FolktagException(
            "the corpus has changed: it had " + size + " documents when it was split");
      }
      return false;
    }
  }
}
