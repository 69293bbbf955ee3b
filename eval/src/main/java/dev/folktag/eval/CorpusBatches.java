package dev.folktag.eval;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a corpus in batches, which a tagger can spread over its threads. */
final class CorpusBatches {
  private static final int SIZE = 4096;

  private CorpusBatches() {}

  static void forEach(Corpus corpus, Consumer<List<Document>> action) {
    try (Stream<Document> stream = corpus.documents()) {
      for (Iterator<Document> documents = stream.iterator(); documents.hasNext(); ) {
        Workers.checkInterrupted();
        List<Document> batch = new ArrayList<>();
        while (batch.size() < SIZE && documents.hasNext()) {
          batch.add(documents.next());
        }
        action.accept(batch);
      }
    }
  }
}
