package dev.folktag.classifiers.store;

import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.features.Rarities;
import dev.folktag.classifiers.features.ReadyVectors;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Neighbours;
import dev.folktag.classifiers.model.ScoringRule;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.classifiers.model.TagStatistics;
import dev.folktag.classifiers.score.Signals;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.internal.NameBatch;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.text.TextFeatures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes and reads a layer: its features, its trees, and how its tags were used. */
public final class LayerSections {
  private LayerSections() {}

  public static void write(FeatureSpace space, SectionWriter out) throws IOException {
    out.section("EXTR").writeString(space.extractor().id());
    out.writeBytes(space.extractor().state());
    out.section("FEAT").writeString(space.weights().scaling().name());
    out.writeFloats(space.weights().factors());
    out.writeBytes(space.rarities().eighths());
    out.writeDouble(space.rarities().unknown());
    for (int id = 0; id < space.vocabulary().size(); id++) {
      out.writeString(space.vocabulary().name(id));
    }
    out.writeCount(space.growable() ? 1 : 0);
  }

  /** Uses {@code shared}, the first layer's extractor, or else restores the one that is named. */
  public static FeatureSpace readFeatures(
      SectionReader in, List<FeatureExtractor> supplied, @Nullable FeatureExtractor shared)
      throws IOException {
    String name = in.section("EXTR").readString();
    SectionReader.require(shared == null || shared.id().equals(name), "its extractors differ");
    FeatureExtractor extractor =
        shared != null ? shared : find(name, supplied).restore(in.readBytes());
    FeatureWeights weights =
        new FeatureWeights(
            in.section("FEAT").readConstant(Weighting.Scaling.values()), in.readFloats());
    Rarities rarities = new Rarities(in.readBytes(), (float) in.readDouble());
    SectionReader.require(
        rarities.eighths().length == weights.factors().length && Float.isFinite(rarities.unknown()),
        "its features' rarities are out of range");
    Vocabulary vocabulary = readVocabulary(in, weights.factors().length);
    return new FeatureSpace(
        extractor, vocabulary, weights, rarities, in.version() > 1 && in.readCount() > 0);
  }

  /** The hash table is built afresh, since its key is each process's secret. */
  private static Vocabulary readVocabulary(SectionReader in, int size) throws IOException {
    Vocabulary vocabulary = new Vocabulary(size);
    NameBatch names = new NameBatch();
    StringBuilder name = new StringBuilder();
    for (int read = 0; read < size; names.clear()) {
      for (; read < size && names.size() < NameBatch.CAPACITY; read++) {
        names.add(in.readString(name));
      }
      vocabulary.add(names);
      SectionReader.require(vocabulary.size() == read, "a feature is listed twice");
    }
    vocabulary.trim();
    return vocabulary;
  }

  private static FeatureExtractor find(String id, List<FeatureExtractor> supplied) {
    return Stream.concat(
            supplied.stream(), Stream.of(ReadyVectors.INSTANCE, TextFeatures.standard()))
        .filter(extractor -> extractor.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new FolktagException(
                    "the model needs the feature extractor \""
                        + id
                        + "\"; pass it to Folktag.load"));
  }

  static void write(Layer layer, SectionWriter out) throws IOException {
    write(layer.features(), out);
    Neighbours neighbours = layer.neighbours();
    out.section("STAG").writeCount(layer.trees().size());
    out.writeCount(layer.shortlist());
    out.writeCount(neighbours == null ? 0 : 1);
    for (LinearTree tree : layer.trees()) {
      TreeSections.write(tree, out);
    }
    TagCounts counts = layer.statistics().counts();
    out.section("USES").writeInts(counts.uses());
    out.writeInts(counts.mentions());
    out.writeInts(counts.both());
    out.writeMatrix(layer.statistics().companions());
    out.writeMatrix(layer.names().words());
    if (neighbours != null) {
      out.section("DOCS").writeMatrix(neighbours.labels());
      out.writeMatrix(neighbours.byFeature());
    }
    ScoringSections.write(layer, out);
  }

  /** Reads what follows the features. */
  static Layer read(SectionReader in, FeatureSpace space) throws IOException {
    int features = space.vocabulary().size();
    int treeCount = in.section("STAG").readCount();
    int shortlist = in.readCount();
    boolean hasNeighbours = in.readCount() > 0;
    SectionReader.require(treeCount > 0 && shortlist > 0, "it has no classifiers");
    List<LinearTree> trees = new ArrayList<>();
    while (trees.size() < treeCount) {
      trees.add(TreeSections.read(in, features, !space.growable()));
    }
    List<String> tags = trees.get(0).tree().tags();
    TagStatistics statistics = readStatistics(in.section("USES"), tags.size());
    TagNameIndex names = new TagNameIndex(in.readMatrix(features));
    SectionReader.require(
        names.words().rowCount() == tags.size()
            && trees.stream().allMatch(tree -> tree.tree().tags().equals(tags)),
        "its parts have different tags");
    Neighbours neighbours = null;
    if (hasNeighbours) {
      SparseMatrix labels = in.section("DOCS").readMatrix(tags.size());
      neighbours = new Neighbours(in.readMatrix(labels.rowCount()), labels);
      SectionReader.require(
          neighbours.byFeature().rowCount() == features, "its documents lack features");
    }
    Layer layer =
        new Layer(
            space,
            List.copyOf(trees),
            statistics,
            names,
            neighbours,
            shortlist,
            in.section("SCOR").readConstant(ScoringRule.values()),
            in.version() == 1 ? Format1.SIGNALS : in.readStrings(),
            ScoringSections.readConstants(in),
            ScoringSections.readCalibrators(in, tags.size()));
    SectionReader.require(
        Set.copyOf(layer.signals()).size() == layer.signals().size(), "a signal is listed twice");
    int width = Signals.width(layer);
    SectionReader.require(
        layer.calibrators().stream().allMatch(one -> one.network().scales().length == width),
        "its calibrator does not match its signals");
    return layer;
  }

  private static TagStatistics readStatistics(SectionReader in, int tags) throws IOException {
    int[] uses = in.readInts();
    int[] mentions = in.readInts();
    int[] both = in.readInts();
    SparseMatrix companions = in.readMatrix(tags);
    boolean valid =
        companions.rowCount() == tags
            && Stream.of(uses, mentions, both).allMatch(counts -> counts.length == tags)
            && IntStream.range(0, tags)
                .allMatch(tag -> both[tag] >= 0 && both[tag] <= Math.min(uses[tag], mentions[tag]));
    for (float shared : companions.values()) {
      valid &= shared >= 0 && shared <= Integer.MAX_VALUE;
    }
    SectionReader.require(valid, "its counts of tags do not add up");
    return TagStatistics.of(new TagCounts(uses, mentions, both), companions);
  }
}
