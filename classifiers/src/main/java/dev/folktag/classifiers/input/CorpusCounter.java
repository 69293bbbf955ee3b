package dev.folktag.classifiers.input;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
import dev.folktag.core.support.Workers;
import dev.folktag.text.TextFeatures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts a corpus in one pass. Batches are counted in parallel, each under a vocabulary of its own,
 * and merged in order, so that ids do not depend on the threads.
 */
public final class CorpusCounter {
  private final Vocabulary vocabulary = new Vocabulary();
  private final SparseMatrix.Builder counts = new SparseMatrix.Builder();
  private final TagCounter tags = new TagCounter();
  private final FeatureExtractor extractor;
  private final ProgressListener progress;
  private int documents;

  private record Batch(Vocabulary vocabulary, SparseMatrix counts, List<List<String>> tags) {}

  private CorpusCounter(FeatureExtractor extractor, ProgressListener progress) {
    this.extractor = extractor;
    this.progress = progress;
  }

  /**
   * Counts a corpus.
   *
   * @param extractor null to choose text features or ready-made vectors by the first documents
   */
  public static CountedCorpus count(
      Corpus corpus,
      @Nullable FeatureExtractor extractor,
      boolean keepUntagged,
      Workers workers,
      ProgressListener progress) {
    try (Stream<Document> documents = corpus.documents()) {
      Batches batches = new Batches(documents.iterator(), keepUntagged);
      CorpusCounter counter =
          new CorpusCounter(extractor != null ? extractor : choose(batches.peek()), progress);
      workers.pipeline(batches, counter::countBatch, counter::merge);
      return counter.finish(batches.untagged(), batches.reading());
    }
  }

  private static FeatureExtractor choose(List<Document> first) {
    boolean vectors = first.stream().anyMatch(document -> document.vector().isPresent());
    return vectors ? ReadyVectors.INSTANCE : TextFeatures.standard();
  }

  private Batch countBatch(List<Document> batch) {
    Vocabulary names = new Vocabulary(4096);
    Extraction extraction = new Extraction(extractor, names, true);
    SparseMatrix.Builder rows = new SparseMatrix.Builder(4096);
    List<List<String>> batchTags = new ArrayList<>();
    for (Document document : batch) {
      Workers.checkInterrupted();
      FeatureRow row = extraction.count(document);
      for (int i = 0; i < row.size(); i++) {
        rows.add(row.feature(i), row.value(i));
      }
      rows.endRow();
      batchTags.add(document.tags());
    }
    return new Batch(names, rows.build(names.size()), batchTags);
  }

  private void merge(Batch batch) {
    counts.addRenumbered(batch.counts(), vocabulary.merge(batch.vocabulary()));
    batch.tags().forEach(tags::add);
    documents += batch.tags().size();
    progress.progress("reading", documents, -1);
  }

  private CountedCorpus finish(int untagged, Duration reading) {
    TagCounter.Tags found = tags.finish();
    vocabulary.trim();
    return new CountedCorpus(
        extractor,
        vocabulary,
        counts.build(vocabulary.size()),
        found.names(),
        found.labels(),
        untagged,
        reading);
  }
}
