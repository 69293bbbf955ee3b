package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.Dimensions;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.features.Extraction;
import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.features.ReadyVectors;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.classifiers.tree.NodeTrainer;
import dev.folktag.classifiers.tree.TreeTrainer;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sketch;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts a corpus in one pass on this machine. Batches are counted in parallel, each under a
 * vocabulary of its own, and merged in order, so that ids do not depend on the threads.
 */
public final class LocalCorpus implements CountedCorpus {
  private final TrainingOptions options;
  private final FeatureCounts counts = new FeatureCounts();
  private final TagCounter tags = new TagCounter();
  private final List<DocumentFacts> facts = new ArrayList<>();
  private final List<Sketch> sketches = new ArrayList<>();
  private final Batches batches;
  private final FeatureExtractor extractor;

  private record Batch(
      Batches.Part documents,
      NameCounts names,
      SparseMatrix counts,
      List<DocumentFacts> facts,
      List<Sketch> sketches) {}

  /** Reads the corpus. */
  public LocalCorpus(Corpus corpus, TrainingOptions options) {
    this.options = options;
    try (Stream<Document> documents = corpus.documents()) {
      batches = new Batches(documents.iterator(), options);
      extractor = options.extractorFor(batches.peek());
      options.workers().pipeline(batches, this::count, this::merge);
    }
  }

  /** Returns the time spent waiting for the corpus. */
  public Duration reading() {
    return batches.reading();
  }

  private Batch count(Batches.Part part) {
    Vocabulary names = new Vocabulary(1 << 14);
    BitSet words = new BitSet();
    Extraction extraction = new Extraction(extractor, names, words);
    SparseMatrix.Builder rows = new SparseMatrix.Builder(1 << 15);
    List<DocumentFacts> facts = new ArrayList<>();
    for (Document document : part.documents()) {
      Workers.checkInterrupted();
      DocumentFeatures features = extraction.count(document).get(0);
      for (int i = 0; i < features.row().size(); i++) {
        rows.add(features.row().feature(i), features.row().value(i));
      }
      rows.endRow();
      facts.add(
          DocumentFacts.of(
              document, features.words(), extraction.squares(), part.first() + facts.size()));
    }
    SparseMatrix matrix = rows.build(names.size());
    return new Batch(
        part,
        new NameCounts(names, matrix.columnSizes(), words),
        matrix,
        facts,
        part.documents().stream().map(Sketch::of).toList());
  }

  private void merge(Batch batch) {
    counts.add(batch.counts, batch.names);
    if (counts.kept().names().size() > Floors.MOST_COUNTED && !keepsEveryFeature()) {
      int[] frequencies = counts.kept().counts();
      int floor = Floors.leaving(Floors.MOST_COUNTED / 2, Floors.histogram(frequencies));
      counts.keep(feature -> frequencies[feature] >= floor);
    }
    batch.documents.documents().forEach(document -> tags.add(document.tags()));
    facts.addAll(batch.facts);
    sketches.addAll(batch.sketches);
    options.progress().progress("reading", facts.size(), -1);
  }

  private boolean keepsEveryFeature() {
    return extractor instanceof ReadyVectors
        || options.settings().get(Option.MIN_DOCUMENT_FREQUENCY).equals(Optional.of(1));
  }

  @Override
  public Census census() {
    return new Census(
        extractor,
        facts.size(),
        batches.untagged(),
        tags.spellings(),
        Floors.histogram(counts.kept().counts()));
  }

  @Override
  public NameCounts keepFeatures(int floor, Predicate<String> allowed, List<String> alwaysKept) {
    Vocabulary all = counts.kept().names();
    BitSet exempt = new BitSet();
    alwaysKept.forEach(word -> exempt.set(all.add(word)));
    int[] frequencies = counts.kept().counts();
    counts.keep(id -> exempt.get(id) || (frequencies[id] >= floor && allowed.test(all.name(id))));
    return counts.kept();
  }

  @Override
  public EncodedCorpus encode(FeatureSpace space, MergedTags merged, TagNameIndex names) {
    if (DocumentFacts.haveAlikeIds(facts)) {
      IntStream.range(0, facts.size())
          .forEach(i -> facts.set(i, facts.get(i).withId(Seeds.derive(0, i))));
    }
    joinCopies();
    int[] order = order();
    Dataset rows =
        space.dataset(
            counts.drain(order),
            tags.labels(merged).select(order),
            IntStream.of(order).mapToObj(facts::get).toList());
    if (extractor instanceof ReadyVectors) {
      Dimensions.requireOne(rows.counts(), space);
    }
    return new LocalRows(rows, names, options);
  }

  private void joinCopies() {
    int[] firsts = NearCopies.firsts(sketches, options.workers());
    sketches.clear();
    Map<Integer, IntArrayList> groups = new HashMap<>();
    IntStream.range(0, firsts.length)
        .filter(row -> firsts[row] != row)
        .forEach(row -> groups.computeIfAbsent(firsts[row], IntArrayList::of).add(row));
    for (IntArrayList rows : groups.values()) {
      Iterator<DocumentFacts> copies =
          DocumentFacts.asCopies(rows.intStream().mapToObj(facts::get).toList()).iterator();
      rows.intStream().forEach(row -> facts.set(row, copies.next()));
    }
  }

  /** Sorting plain keys first is fast, and leaves only copies out of order. */
  private int[] order() {
    long[] entries = new long[facts.size()];
    Arrays.setAll(entries, row -> (long) facts.get(row).key() << 32 | row);
    Arrays.sort(entries);
    int[] rows = Arrays.stream(entries).mapToInt(entry -> (int) entry).toArray();
    for (int from = 0, to = 1; from < rows.length; from = to++) {
      while (to < rows.length && entries[to] >>> 32 == entries[from] >>> 32) {
        to++;
      }
      IntArrays.mergeSort(
          rows, from, to, (a, b) -> DocumentFacts.ORDER.compare(facts.get(a), facts.get(b)));
    }
    return rows;
  }

  private record LocalRows(Dataset sample, TagNameIndex names, TrainingOptions options)
      implements EncodedCorpus {
    @Override
    public long entries() {
      return sample.counts().entryCount();
    }

    @Override
    public TagCounts tagCounts() {
      return TagCounts.of(sample.labels(), names.mentions(sample.counts(), options.workers()));
    }

    @Override
    public List<DocumentFacts> evenSample() {
      return sample.facts();
    }

    @Override
    public int mostHeldOut() {
      return sample.size();
    }

    @Override
    public Dataset heldOut(Folds folds) {
      return sample;
    }

    @Override
    public List<NodeTrainer.Learned> learn(
        NodeTrainer nodes, RowWeights weights, Folds folds, int[] drafts) {
      return new TreeTrainer(
              nodes, sample, weights.of(sample.facts()), folds.split(sample.facts(), drafts))
          .run(options.workers(), options.progress());
    }
  }
}
