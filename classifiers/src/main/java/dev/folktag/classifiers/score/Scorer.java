package dev.folktag.classifiers.score;

import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.features.Extraction;
import dev.folktag.classifiers.features.TextCap;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Asks a model about one document after another. It holds one thread's buffers. */
public final class Scorer {
  private final Model model;
  private final Extraction extraction;
  private final List<Ranker> rankers;

  /** For looking inside a layer, and so made only when asked for. */
  private final Map<Integer, List<NodeScores>> trees = new HashMap<>();

  private List<DocumentFeatures> features = List.of();

  public Scorer(Model model) {
    this.model = model;
    extraction = new Extraction(model.layers().stream().map(Layer::features).toList());
    rankers = model.layers().stream().map(Ranker::of).toList();
  }

  /** Analyses a document, once for all layers. The other methods answer about the last one read. */
  public Scorer read(Document document) {
    features = extraction.count(TextCap.apply(document, model.maxCharacters()));
    for (int layer = 0; layer < rankers.size(); layer++) {
      model.layers().get(layer).features().weigh(features.get(layer).row(), extraction.squares());
    }
    return this;
  }

  public List<ScoredTag> choose(Selection selection) {
    List<ScoredTag> chosen = new ArrayList<>();
    for (int layer = 0; layer < rankers.size(); layer++) {
      rank(
          layer,
          selection.givenIn(layer),
          selection.into(chosen, model.layers().get(layer).tags()));
    }
    return chosen;
  }

  /** Returns the share of the words that the layer which knows most of them knows. */
  public double knownShare() {
    double share = 0;
    for (DocumentFeatures inLayer : features) {
      share = Math.max(share, inLayer.coverage().share());
    }
    return share;
  }

  public double probability(TagDirectory.Entry tag) {
    double[] found = {0};
    rank(
        tag.layer(),
        new int[0],
        (ranked, probability) -> {
          found[0] = ranked == tag.number() ? probability : 0;
          return ranked != tag.number();
        });
    return found[0];
  }

  public boolean mentions(TagDirectory.Entry tag) {
    FeatureRow row = features.get(tag.layer()).row();
    return model.layers().get(tag.layer()).names().share(tag.number(), row) == 1;
  }

  /** Returns what the document's words add on the way to a tag, under the names given to them. */
  public Map<String, Double> wordWeights(TagDirectory.Entry tag, UnaryOperator<String> spelling) {
    return weights(tag, features.get(tag.layer()).row(), spelling);
  }

  /** Returns what one unit of each of the model's words adds on the way to a tag. */
  public Map<String, Double> allWordWeights(
      TagDirectory.Entry tag, UnaryOperator<String> spelling) {
    FeatureRow all = new FeatureRow();
    IntStream.range(0, model.layers().get(tag.layer()).features().vocabulary().size())
        .forEach(feature -> all.add(feature, 1));
    return weights(tag, all, spelling);
  }

  /** Returns the scores of the nodes of each layer's first tree. */
  public List<float[]> nodeScores() {
    List<float[]> byLayer = new ArrayList<>();
    for (int layer = 0; layer < rankers.size(); layer++) {
      NodeScores scores = scores(layer).get(0);
      float[] all = new float[scores.tree().size()];
      IntStream.range(1, all.length).forEach(node -> all[node] = scores.score(node));
      byLayer.add(all);
    }
    return byLayer;
  }

  /**
   * A document with no known feature gets no tags. An open layer's vocabulary changes as tags come
   * and go, so it cannot decide that for them all: where the base knows nothing of the document,
   * each tag goes by its own words.
   */
  private void rank(int layer, int[] given, Ranker.Visitor visitor) {
    DocumentFeatures document = features.get(layer);
    boolean open = model.layers().get(layer).isOpen();
    if (features.get(open ? 0 : layer).hasContent()) {
      rankers.get(layer).rank(document, given, visitor);
    } else if (document.hasContent()) {
      NodeScores scores = scores(layer).get(0);
      Ranker.Visitor ifKnown =
          (tag, probability) -> !hasOwnWord(layer, tag, scores) || visitor.visit(tag, probability);
      rankers.get(layer).rank(document, given, ifKnown);
    }
  }

  /** Returns whether the document has a word of a tag's name, or one that it has a weight for. */
  private boolean hasOwnWord(int layer, int tag, NodeScores scores) {
    DocumentFeatures document = features.get(layer);
    FeatureRow row = document.row();
    return model.layers().get(layer).names().share(tag, row) > 0
        || IntStream.range(0, row.size())
            .map(row::feature)
            .anyMatch(id -> !document.isContext(id) && scores.pathWeight(id, tag) != 0);
  }

  private Map<String, Double> weights(
      TagDirectory.Entry tag, FeatureRow row, UnaryOperator<String> spelling) {
    Vocabulary vocabulary = model.layers().get(tag.layer()).features().vocabulary();
    List<NodeScores> scores = scores(tag.layer());
    Map<String, Double> sums = new LinkedHashMap<>();
    for (int i = 0; i < row.size(); i++) {
      double weight = 0;
      for (NodeScores tree : scores) {
        weight +=
            (double) row.value(i) * tree.pathWeight(row.feature(i), tag.number()) / scores.size();
      }
      if (weight != 0) {
        sums.merge(spelling.apply(vocabulary.name(row.feature(i))), weight, Double::sum);
      }
    }
    return sums;
  }

  private List<NodeScores> scores(int layer) {
    List<NodeScores> scores =
        trees.computeIfAbsent(
            layer, key -> model.layers().get(key).trees().stream().map(NodeScores::new).toList());
    scores.forEach(tree -> tree.load(features.get(layer).row()));
    return scores;
  }
}
