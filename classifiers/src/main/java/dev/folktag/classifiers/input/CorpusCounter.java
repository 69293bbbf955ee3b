package dev.folktag.classifiers.input;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.Sketch;
import dev.folktag.core.internal.Vocabulary;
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
  /** With more distinct features than this, the rarer half of those met so far is forgotten. */
  public static final int MOST_FEATURES = 1 << 23;

  private final FeatureCounts counts = new FeatureCounts();
  private final TagCounter tags;
  private final FeatureExtractor extractor;
  private final ProgressListener progress;
  private final boolean keepsEveryFeature;
  private final RowFacts.Builder facts = new RowFacts.Builder();

  private record Batch(
      List<Document> documents,
      Vocabulary vocabulary,
      SparseMatrix counts,
      BitSet wordIds,
      IntList words,
      List<Sketch> sketches) {}

  private CorpusCounter(
      FeatureExtractor extractor,
      UnaryOperator<String> tagKey,
      boolean keepEveryFeature,
      ProgressListener progress) {
    keepsEveryFeature = keepEveryFeature || extractor instanceof ReadyVectors;
    this.tags = new TagCounter(tagKey);
    this.extractor = extractor;
    this.progress = progress;
  }

  /**
   * Counts a corpus.
   *
   * @param chooser picks the extractor, given the first documents
   */
  public static ReadCorpus count(
      Corpus corpus,
      Function<List<Document>, FeatureExtractor> chooser,
      UnaryOperator<String> tagKey,
      boolean keepUntagged,
      boolean keepEveryFeature,
      Workers workers,
      ProgressListener progress) {
    try (Stream<Document> documents = corpus.documents()) {
      Batches batches = new Batches(documents.iterator(), keepUntagged);
      CorpusCounter counter =
          new CorpusCounter(chooser.apply(batches.peek()), tagKey, keepEveryFeature, progress);
      workers.pipeline(batches, counter::countBatch, counter::merge);
      return counter.finish(batches.untagged(), batches.reading(), workers);
    }
  }

  private Batch countBatch(List<Document> batch) {
    Vocabulary names = new Vocabulary(1 << 14);
    Extraction extraction = Extraction.learning(extractor, names);
    SparseMatrix.Builder rows = new SparseMatrix.Builder(1 << 15);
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
    return new Batch(
        batch,
        names,
        rows.build(names.size()),
        extraction.wordIds(),
        words,
        batch.stream().map(Sketch::of).toList());
  }

  private void merge(Batch batch) {
    counts.add(batch.counts(), batch.vocabulary(), batch.wordIds());
    if (!keepsEveryFeature && counts.vocabulary().size() > MOST_FEATURES) {
      int[] frequencies = counts.frequencies();
      int floor = Floors.leaving(MOST_FEATURES / 2, Floors.histogram(frequencies));
      counts.keep(feature -> frequencies[feature] >= floor);
    }
    for (int i = 0; i < batch.documents().size(); i++) {
      tags.add(batch.documents().get(i).tags());
      facts.add(batch.documents().get(i), batch.words().getInt(i), batch.sketches().get(i));
    }
    progress.progress("reading", facts.size(), -1);
  }

  private ReadCorpus finish(int untagged, Duration reading, Workers workers) {
    TagCounter.Tags merged = tags.finish();
    return new ReadCorpus(
        extractor, counts, merged, facts.build(merged.labels(), workers), untagged, reading);
  }
}
