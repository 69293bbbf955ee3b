package dev.folktag.classifiers.input;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Counts a corpus in one pass. Batches are counted in parallel, each under a vocabulary of its own,
 * and merged in order, so that ids do not depend on the threads.
 */
public final class CorpusCounter {
  private final Vocabulary vocabulary = new Vocabulary();
  private final SparseMatrix.Builder counts = new SparseMatrix.Builder();
  private final TagCounter tags;
  private final FeatureExtractor extractor;
  private final ProgressListener progress;
  private final BitSet wordIds = new BitSet();
  private final RowFacts.Builder facts = new RowFacts.Builder();

  private record Batch(
      List<Document> documents,
      Vocabulary vocabulary,
      SparseMatrix counts,
      BitSet wordIds,
      IntList words) {}

  private CorpusCounter(
      FeatureExtractor extractor, UnaryOperator<String> tagKey, ProgressListener progress) {
    this.tags = new TagCounter(tagKey);
    this.extractor = extractor;
    this.progress = progress;
  }

  /**
   * Counts a corpus.
   *
   * @param chooser picks the extractor, given the first documents
   */
  public static CountedCorpus count(
      Corpus corpus,
      Function<List<Document>, FeatureExtractor> chooser,
      UnaryOperator<String> tagKey,
      boolean keepUntagged,
      Workers workers,
      ProgressListener progress) {
    try (Stream<Document> documents = corpus.documents()) {
      Batches batches = new Batches(documents.iterator(), keepUntagged);
      CorpusCounter counter = new CorpusCounter(chooser.apply(batches.peek()), tagKey, progress);
      workers.pipeline(batches, counter::countBatch, counter::merge);
      return counter.finish(batches.untagged(), batches.reading());
    }
  }

  private Batch countBatch(List<Document> batch) {
    Vocabulary names = new Vocabulary(4096);
    Extraction extraction = new Extraction(extractor, names, Rarities.NONE, true);
    SparseMatrix.Builder rows = new SparseMatrix.Builder(4096);
    IntList words = new IntArrayList();
    for (Document document : batch) {
      Workers.checkInterrupted();
      FeatureRow row = extraction.count(document);
      for (int i = 0; i < row.size(); i++) {
        rows.add(row.feature(i), row.value(i));
      }
      rows.endRow();
      words.add(extraction.words());
    }
    return new Batch(batch, names, rows.build(names.size()), extraction.wordIds(), words);
  }

  private void merge(Batch batch) {
    int[] ids = vocabulary.merge(batch.vocabulary());
    counts.addRenumbered(batch.counts(), ids);
    batch.wordIds().stream().forEach(id -> wordIds.set(ids[id]));
    for (int i = 0; i < batch.documents().size(); i++) {
      tags.add(batch.documents().get(i).tags());
      facts.add(batch.documents().get(i), batch.words().getInt(i));
    }
    progress.progress("reading", facts.size(), -1);
  }

  private CountedCorpus finish(int untagged, Duration reading) {
    TagCounter.Tags found = tags.finish();
    return new CountedCorpus(
        extractor,
        vocabulary,
        counts.build(vocabulary.size()),
        found.names(),
        found.spellings(),
        found.labels(),
        wordIds,
        facts.build(),
        untagged,
        reading);
  }
}
