package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.Neighbours;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.Provenance;
import dev.folktag.classifiers.model.SelectionRule;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.classifiers.model.TagStatistics;
import dev.folktag.classifiers.score.Signals;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeTrainer;
import dev.folktag.classifiers.tree.TreeLayout;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.internal.Seeds;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.text.TextFeatures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of every training, once the corpus is counted: hold out, arrange, learn, calibrate.
 * Probabilities come from drafts that have not seen a fold of the documents; the model's own
 * classifiers have seen them all.
 */
public final class Pipeline {
  private final TrainingSet set;
  private final TrainingOptions options;
  private final Effort effort;

  /** A layer, and how its drafts did on held-out documents. */
  record Result(Layer layer, CalibratorTrainer.Fit fit) {}

  public Pipeline(TrainingSet set, TrainingOptions options) {
    this(set, options, options.effort());
  }

  Pipeline(TrainingSet set, TrainingOptions options, Effort effort) {
    this.set = set;
    this.options = options;
    this.effort = effort;
  }

  /** Trains a model that chooses its tags by a rule. */
  public Model train(SelectionRule selection) {
    Model earlier = options.earlier();
    Result result = learn(1, earlier == null ? null : earlier.base());
    List<Layer> layers = List.of(result.layer);
    Settings settings = options.settings().remembered(set.space().extractor());
    return new Model(
        layers,
        new TagDirectory(layers, options.exactTags()),
        result.fit.forecast(),
        selection,
        options.maxCharacters(),
        settings,
        provenance(result));
  }

  /**
   * Learns and calibrates one layer.
   *
   * @param standsFor how many documents a row stands for on average; more than 1 in a sample
   * @param earlier a layer whose calibrator is kept unless a new one is clearly better
   */
  Result learn(double standsFor, @Nullable Layer earlier) {
    set.requireLearnable();
    long seed = options.settings().seed();
    List<DocumentFacts> even = set.rows().evenSample();
    RowWeights weights =
        RowWeights.fit(even, options.settings().get(Option.HALF_LIFE).orElse(null));
    Folds folds = effort.holdOut().choose(even, set.documents(), set.rows().mostHeldOut(), seed);
    Dataset held = set.rows().heldOut(folds);
    List<int[]> split = folds.split(held.facts());
    int[] drafts =
        IntStream.range(0, split.size())
            .filter(fold -> split.get(fold).length > 0 && split.get(fold).length < set.documents())
            .toArray();

    List<List<LinearTree>> trees = learnTrees(weights.times(standsFor), folds, drafts);

    options.progress().progress("calibrating", 0, -1);
    Dataset sample = set.rows().sample();
    List<int[]> sampledOut = sample.equals(held) ? split : folds.split(sample.facts());
    float[] heldWeights = weights.of(held.facts());
    List<Trial> trials = new ArrayList<>();
    for (int version = 0; version < drafts.length; version++) {
      int fold = drafts[version];
      Layer draft =
          layer(trees, version, countsWithout(held, split.get(fold)), sampledOut.get(fold));
      trials.addAll(
          new Examiner(set, draft, held, split.get(fold))
              .trials(heldWeights, fold == 0 ? folds.laterThan() : Folds.NEVER, options.workers()));
    }
    Layer layer = layer(trees, drafts.length, set.tagCounts(), new int[0]);
    CalibratorTrainer.Fit fit =
        new CalibratorTrainer(layer, trials, set.documents(), options.workers())
            .fit(effort.calibrationSteps(), earlier, seed);
    return new Result(layer.with(fit.calibrator()), fit);
  }

  /** Builds one of the hierarchies that are averaged; the default effort has only the first. */
  public Hierarchy arrange(int number) {
    options.progress().progress("arranging", 0, -1);
    HierarchyMethod method =
        options
            .settings()
            .get(Option.HIERARCHY)
            .orElseGet(() -> AutomaticHierarchy.choose(set, effort.flatWork()));
    Model earlier = options.earlier();
    if (options.keepsTree() && earlier != null && number < earlier.base().trees().size()) {
      method = new InheritedHierarchy(earlier.base().trees().get(number).tree(), method);
    }
    Dataset sample = set.rows().sample();
    TaggedRows rows = new TaggedRows(set.tags().names(), sample.labels(), sample.features());
    return method.build(rows, Seeds.derive(options.settings().seed(), number), options.workers());
  }

  /** Returns, for each hierarchy, the drafts and then the final tree. */
  private List<List<LinearTree>> learnTrees(RowWeights weights, Folds folds, int[] drafts) {
    List<Hierarchy> hierarchies = new ArrayList<>();
    List<List<LinearTree>> trees = new ArrayList<>();
    for (int number = 0; number < effort.trees(); number++) {
      Hierarchy hierarchy = arrange(number);
      if (hierarchies.contains(hierarchy)) {
        break;
      }
      hierarchies.add(hierarchy);
      NodeTrainer nodes =
          new NodeTrainer(
              TreeLayout.of(hierarchy, set.tags().names(), options.tagKey()),
              options.settings().learner(),
              Seeds.derive(options.settings().seed(), number),
              set.space().vocabulary().size());
      trees.add(
          nodes.assemble(
              set.rows().learn(nodes, weights, folds, drafts), drafts.length, options.workers()));
    }
    return trees;
  }

  private TagCounts countsWithout(Dataset held, int[] fold) {
    SparseMatrix mentions = set.names().mentions(held.counts().select(fold), options.workers());
    return set.tagCounts().minus(TagCounts.of(held.labels().select(fold), mentions));
  }

  /** Puts together one version of the trees, given the rows of the sample that it has not seen. */
  private Layer layer(List<List<LinearTree>> trees, int version, TagCounts counts, int[] unseen) {
    Dataset sample = set.rows().sample();
    int[] seen = Ints.complement(unseen, sample.size());
    SparseMatrix labels = sample.labels().select(seen);
    // Enough for most documents' tags, with room for the calibrator to change their order.
    int shortlist = 12 + (int) (2 * set.tagUses() / set.documents());
    return new Layer(
        set.space(),
        trees.stream().map(versions -> versions.get(version)).toList(),
        TagStatistics.find(counts, labels, options.workers()),
        set.names(),
        effort.neighbours() ? Neighbours.of(sample.features().select(seen), labels) : null,
        shortlist,
        options.scoring(),
        Signals.forLayer(set.space().growable()),
        Constant.Values.today(),
        List.of());
  }

  private Provenance provenance(Result result) {
    Layer layer = result.layer;
    Settings given = options.settings();
    int groups = layer.tree().size() - layer.tags().size() - 1;
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("extractor", layer.features().extractor().id());
    if (layer.features().extractor() instanceof TextFeatures text) {
      settings.put("language", text.language());
    }
    settings.put("scaling", layer.features().weights().scaling().name());
    settings.put("hierarchy", groups == 0 ? "flat" : groups + " groups");
    settings.put("learner", given.learner().description());
    settings.put("scoring", options.scoring().name());
    settings.put("exactTags", Boolean.toString(options.exactTags()));
    settings.put(
        "minDocumentFrequency",
        given.get(Option.MIN_DOCUMENT_FREQUENCY).map(String::valueOf).orElse("automatic"));
    settings.put("halfLife", given.get(Option.HALF_LIFE).map(String::valueOf).orElse("none"));
    settings.put("highEffort", Boolean.toString(given.isOn(Option.HIGH_EFFORT)));
    settings.put("untaggedAsNegatives", Boolean.toString(given.isOn(Option.UNTAGGED_AS_NEGATIVES)));
    settings.put("seed", Long.toString(given.seed()));
    TrialTally expected = result.fit.expected();
    double threshold = result.fit.forecast().bestF1Threshold(layer.constants());
    return new Provenance(
        Provenance.thisVersion(),
        settings,
        set.documents(),
        layer.tags().size(),
        layer.features().vocabulary().size(),
        expected.documents(),
        expected.precisionAtOne(),
        expected.outcomes().precision(threshold),
        expected.outcomes().recall(threshold));
  }
}
