package dev.folktag.classifiers;

import dev.folktag.classifiers.calibrate.Folds;
import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.distributed.Block;
import dev.folktag.classifiers.distributed.Census;
import dev.folktag.classifiers.distributed.ClusterTreeTrainer;
import dev.folktag.classifiers.distributed.EncodedCorpus;
import dev.folktag.classifiers.distributed.Tally;
import dev.folktag.classifiers.distributed.Tools;
import dev.folktag.classifiers.input.CountedCorpus;
import dev.folktag.classifiers.input.MergedTags;
import dev.folktag.classifiers.input.NameWords;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.classifiers.input.RowWeights;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.rank.FirstStage;
import dev.folktag.classifiers.rank.TagCounts;
import dev.folktag.classifiers.rank.TagNameIndex;
import dev.folktag.classifiers.rank.TagStatistics;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeTrainer;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.TreeLayout;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.Seeds;
import dev.folktag.hierarchy.HierarchyMethod;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The driver's side of training on a cluster. It takes the steps of {@link Prepared} and {@link
 * ModelLearning}, but sees only sums and bounded samples of the documents.
 */
final class ClusterLearning {
  private final Options options;
  private final ClusterLimits limits;
  private final Census census;
  private final Prepared prepared;
  private final TagNameIndex names;
  private final TagCounts tagCounts;
  private final CorpusSize size;
  private final EncodedCorpus corpus;

  /** The tags of some documents: an even share of them all, and more for rare tags. */
  private final Block sample;

  private final double sampledShare;

  /** Reads the documents. Executors get their options from {@code recipe}. */
  ClusterLearning(Partitioned<Document> documents, Shared<Options> recipe, ClusterLimits limits) {
    this.limits = limits;
    options = recipe.get();
    requireDistributable(options);
    Shared<Tools> tools = () -> tools(recipe.get());
    options.progress().progress("reading", 0, -1);
    census = new Census(documents, tools);
    prepared = prepare(census, options);
    names = new TagNameIndex(prepared.nameFeatures());
    EncodedCorpus encoded =
        EncodedCorpus.of(documents, tools, prepared.features(), prepared.corpus().spellings());
    EncodedCorpus.Totals totals = encoded.totals(names, census);
    tagCounts = totals.tags();
    prepared.requireLearnable(totals.features(), tagCounts.uses());
    size =
        new CorpusSize(
            prepared.corpus().documents(),
            totals.features(),
            IntStream.of(tagCounts.uses()).asLongStream().sum());
    sampledShare = (double) limits.sampledDocuments() / size.documents();
    Block first = encoded.labelSample(sampledShare, tagCounts.uses());
    boolean alike = RowFacts.areAlike(first.facts().ids());
    corpus =
        (alike ? encoded.withFingerprintsAsIds() : encoded)
            .withCopiesJoined(
                Math.min(sampledShare, (double) NearCopies.SAMPLE / size.documents()));
    sample = corpus.labelSample(sampledShare, tagCounts.uses());
  }

  private static void requireDistributable(Options options) {
    if (options.highEffort()) {
      throw new FolktagException(
          "highEffort stores every document in the model, so it cannot be used on a cluster");
    }
    if (options.learner().usesAncestors()) {
      throw new FolktagException(
          "the learner ("
              + options.learner().description()
              + ") needs totals from the nodes above its own, so it cannot be used on a cluster");
    }
  }

  private static Tools tools(Options options) {
    return new Tools(
        Objects.requireNonNullElse(options.extractor(), options.textExtractor()),
        options.untaggedAsNegatives(),
        options.maxCharacters(),
        options.learner());
  }

  /** Chooses the tags and features. The result has no rows. */
  private static Prepared prepare(Census census, Options options) {
    FeatureExtractor extractor = tools(options).extractor();
    MergedTags tags =
        MergedTags.of(
            census.spellings().names(), census.spellings().counts(), options.learnedTagKey());
    int floor =
        Objects.requireNonNullElseGet(options.minDocumentFrequency(), census::automaticFloor);
    NameWords names = options.nameWords(tags.names(), extractor);
    Tally features =
        census.features(
            floor,
            options.wordFilter().forFeaturesOf(extractor),
            names.byTag().stream().flatMap(List::stream).toList());
    features.names().trim();
    CountedCorpus counted =
        new CountedCorpus(
            extractor,
            features.names(),
            (int) census.totals().documents(),
            features.counts(),
            SparseMatrix.indicator(features.names().size()),
            tags.names().stream().map(options::spelling).toList(),
            tags.spellings(),
            SparseMatrix.indicator(tags.names().size()),
            features.words(),
            RowFacts.NONE,
            (int) census.totals().untagged(),
            Duration.ZERO);
    return Prepared.of(counted, floor, names, options);
  }

  Prepared prepared() {
    return prepared;
  }

  ModelParts learn() {
    RowFacts even = sample.sample(sampledShare).facts();
    if (even.ids().length == 0) {
      throw new FolktagException(
          "nearly all of the documents are copies of a few; remove the copies");
    }
    RowWeights weights = RowWeights.fit(even, options.halfLife(), even.ids().length);
    Folds folds =
        options
            .effort()
            .holdOut()
            .choose(even, size.documents(), limits.heldOutDocuments(), options.seed());
    Prepared held = withRows(corpus.heldOut(folds));
    List<int[]> split = folds.split(held.corpus().facts());
    int[] drafts =
        IntStream.range(0, split.size())
            .filter(fold -> Folds.isUsable(split.get(fold), size.documents()))
            .toArray();
    NodeTrainer nodes =
        new NodeTrainer(
            arrange(),
            options.learner(),
            Seeds.derive(options.seed(), 0),
            prepared.features().vocabulary().size());
    options.progress().progress("learning", 0, -1);
    List<LinearTree> trees =
        new ClusterTreeTrainer(corpus, weights, folds, drafts, limits.nodeFeatures())
            .train(nodes, options.workers());
    List<int[]> heldOut = IntStream.of(drafts).mapToObj(split::get).toList();
    List<int[]> sampledOut =
        IntStream.of(drafts).mapToObj(folds.split(sample.facts())::get).toList();
    return new Calibrating(
            options, options.effort(), held, weights.of(held.corpus().facts()), options.earlier())
        .finish(
            folds,
            heldOut,
            version ->
                version < drafts.length
                    ? stage(
                        trees.get(version),
                        countsWithout(held.data(), heldOut.get(version)),
                        sampledOut.get(version))
                    : stage(trees.get(version), tagCounts, new int[0]));
  }

  private TagTree arrange() {
    TaggedRows data =
        withRows(corpus.withFeatures(sample, HierarchyMethod.rowsWithFeatures(sample.labels())))
            .data();
    return TreeLayout.of(options.hierarchy(data, size, 0), data.tags(), options.tagKey());
  }

  private Prepared withRows(Block rows) {
    return prepared.withRows(rows.counts(), rows.labels(), rows.facts());
  }

  private TagCounts countsWithout(TaggedRows held, int[] fold) {
    SparseMatrix mentions = names.mentions(held.features().select(fold), options.workers());
    return tagCounts.minus(TagCounts.of(held.labels().select(fold), mentions));
  }

  /** Takes the rows of the sample that the tree has not seen. */
  private FirstStage stage(LinearTree tree, TagCounts counts, int[] unseen) {
    SparseMatrix labels = sample.labels();
    SparseMatrix seen = labels.select(Ints.complement(unseen, labels.rowCount()));
    return new FirstStage(
        List.of(tree),
        TagStatistics.of(counts, seen, options.workers()),
        names,
        null,
        size.shortlist());
  }
}
