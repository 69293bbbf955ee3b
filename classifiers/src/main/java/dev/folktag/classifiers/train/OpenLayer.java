package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.features.Rarities;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.model.Calibrator;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.classifiers.model.TagStatistics;
import dev.folktag.classifiers.score.Signals;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeClassifier;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.TreeLayout;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.internal.Vocabulary;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Gathers all added tags in one flat layer, which holds only the words that they have weights for.
 * A word keeps its first factor and a tag its own calibrator, so no tag changes when others join.
 *
 * @param layers a model's, of which one may be open
 */
record OpenLayer(List<Layer> layers) {
  private Optional<Layer> open() {
    return layers.stream().filter(layer -> layer.isOpen() && isMergeable(layer)).findFirst();
  }

  /**
   * Returns whether a layer can be merged: it has today's signals and constants, and plain weights.
   */
  private static boolean isMergeable(Layer layer) {
    return layer.signals().equals(Signals.forLayer(true))
        && layer.constants().equals(Constant.Values.today())
        && layer.trees().get(0).isPlain();
  }

  /** Makes a new space growable, and gives the words that the open layer has their old factors. */
  FeatureSpace adapt(FeatureSpace space) {
    float[] factors = space.weights().factors().clone();
    double squares = 0;
    double occurrences = 0;
    for (int id = 0; id < factors.length; id++) {
      double share = StrictMath.exp(-space.rarities().of(id));
      squares += share * factors[id] * factors[id];
      occurrences += share;
    }
    // So that an average document has a length of about 1, as the learner expects.
    double scale = squares > 0 ? Math.sqrt(occurrences / squares) : 1;
    IntStream.range(0, factors.length).forEach(id -> factors[id] *= (float) scale);
    FeatureSpace known = open().map(Layer::features).orElse(null);
    for (int id = 0; known != null && id < known.vocabulary().size(); id++) {
      int here = space.vocabulary().find(known.vocabulary().name(id));
      if (here != Vocabulary.UNKNOWN) {
        factors[here] = known.weights().factors()[id];
      }
    }
    return new FeatureSpace(
        space.extractor(),
        space.vocabulary(),
        new FeatureWeights(space.weights().scaling(), factors),
        space.rarities(),
        true);
  }

  /** Returns the layers with a new one, which is merged with the open layer if it can be. */
  List<Layer> plus(Layer added) {
    List<Layer> all = new ArrayList<>(layers);
    if (added.isOpen() && isMergeable(added)) {
      Union union = new Union();
      open().ifPresent(union::add);
      open().ifPresent(all::remove);
      union.add(added);
      all.add(union.build(added));
    } else if (added.isOpen()) {
      // Every open layer is loaded this way, and the order of a sum shows in its last bits.
      all.add(added.with(List.of(added.trees().get(0).inDocumentOrder()), added.calibrators()));
    } else {
      all.add(added);
    }
    return all;
  }

  /** Collects the tags of some flat layers, and renumbers the words that they use. */
  private static final class Union {
    private final Vocabulary vocabulary = new Vocabulary();
    private final FloatArrayList factors = new FloatArrayList();
    private final Hierarchy.Builder tree = Hierarchy.builder();
    private final List<String> tags = new ArrayList<>();
    private final List<NodeClassifier> nodes = new ArrayList<>(List.of(NodeClassifier.NONE));
    private final List<int[]> names = new ArrayList<>();
    private final List<int[]> counts = new ArrayList<>();
    private final List<Calibrator> calibrators = new ArrayList<>();

    void add(Layer layer) {
      List<NodeClassifier> classifiers = layer.trees().get(0).plainClassifiers();
      SparseMatrix words = layer.names().words();
      TagCounts uses = layer.statistics().counts();
      for (int tag = 0; tag < layer.tags().size(); tag++) {
        if (!layer.tags().get(tag).isEmpty()) {
          NodeClassifier classifier = classifiers.get(layer.tree().leafOf(tag));
          Arrays.setAll(
              classifier.own().features(), i -> idOf(classifier.own().features()[i], layer));
          nodes.add(classifier);
          tags.add(layer.tags().get(tag));
          tree.tag(Hierarchy.ROOT, layer.tags().get(tag));
          names.add(
              Arrays.stream(words.columns(), words.start(tag), words.end(tag))
                  .map(id -> idOf(id, layer))
                  .toArray());
          counts.add(new int[] {uses.uses()[tag], uses.mentions()[tag], uses.both()[tag]});
          calibrators.add(layer.calibrators().get(tag));
        }
      }
    }

    private int idOf(int feature, Layer from) {
      int id = vocabulary.add(from.features().vocabulary().name(feature));
      if (id == factors.size()) {
        factors.add(from.features().weights().factors()[feature]);
      }
      return id;
    }

    Layer build(Layer like) {
      int size = vocabulary.size();
      FeatureWeights weights =
          new FeatureWeights(like.features().weights().scaling(), factors.toFloatArray());
      TagTree flat = TreeLayout.of(tree.build(), List.copyOf(tags), name -> name);
      SparseMatrix noCompanions = SparseMatrix.indicator(tags.size(), new int[tags.size()][0]);
      return new Layer(
          new FeatureSpace(
              like.features().extractor(),
              vocabulary,
              weights,
              new Rarities(new byte[size], 0),
              true),
          List.of(LinearTree.assemble(flat, Learner.Kind.MARGIN, nodes, size, false)),
          TagStatistics.of(new TagCounts(column(0), column(1), column(2)), noCompanions),
          new TagNameIndex(SparseMatrix.indicator(size, names.toArray(int[][]::new))),
          null,
          like.shortlist(),
          like.scoring(),
          like.signals(),
          like.constants(),
          List.copyOf(calibrators));
    }

    private int[] column(int index) {
      return counts.stream().mapToInt(row -> row[index]).toArray();
    }
  }
}
