package dev.folktag.core;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A corpus that checks each whole pass against the first. */
final class SteadyCorpus implements Corpus {
  private record Summary(long documents, long hash) {}

  private final Corpus corpus;
  private final AtomicReference<Summary> first = new AtomicReference<>();

  SteadyCorpus(Corpus corpus) {
    this.corpus = corpus;
  }

  @Override
  public Corpus steady() {
    return this;
  }

  @Override
  public Stream<Document> documents() {
    Stream<Document> documents = corpus.documents();
    return StreamSupport.stream(new Pass(documents.spliterator()), false).onClose(documents::close);
  }

  private void check(Summary pass) {
    Summary expected = first.compareAndExchange(null, pass);
    if (expected != null && !expected.equals(pass)) {
      throw new FolktagException(
          "the corpus changed between passes: "
              + (expected.documents == pass.documents
                  ? "its documents or their order differ"
                  : "it had " + expected.documents + " documents, and then " + pass.documents)
              + "; read from a snapshot, in a fixed order");
    }
  }

  private final class Pass extends Spliterators.AbstractSpliterator<Document> {
    private final Spliterator<Document> source;
    private long documents;
    private long hash;

    Pass(Spliterator<Document> source) {
      super(Long.MAX_VALUE, Spliterator.ORDERED);
      this.source = source;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Document> action) {
      boolean more = source.tryAdvance(document -> action.accept(noted(document)));
      if (!more) {
        check(new Summary(documents, hash));
      }
      return more;
    }

    @Override
    public void forEachRemaining(Consumer<? super Document> action) {
      source.forEachRemaining(document -> action.accept(noted(document)));
      check(new Summary(documents, hash));
    }

    private Document noted(Document document) {
      documents++;
      mix(document.id());
      mix(document.tags());
      mix(document.title());
      mix(document.text());
      mix(document.vector());
      return document;
    }

    private void mix(Object field) {
      hash = hash * 0x9E3779B97F4A7C15L + field.hashCode();
    }
  }
}
