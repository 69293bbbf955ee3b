package dev.folktag.eval.roc;

import dev.folktag.core.Corpus;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.NodeScorer;
import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Decisions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What every classifier of a hierarchy said of every document, beside the truth. It takes four
 * bytes for each document and node, is immutable, and may be shared between threads.
 *
 * <p>Methods that take a tag match it by the scorer's {@link Tagger#tagKey}, or in any case if it
 * has none, and throw {@link IllegalArgumentException} if the scorer does not have it.
 */
public final class ScoreTable {
  private final Hierarchy hierarchy;
  private final UnaryOperator<String> tagKey;
  private final Map<String, Integer> nodeByKey = new LinkedHashMap<>();
  private final Map<String, String> unknownByKey = new LinkedHashMap<>();
  private final List<float[]> rows = new ArrayList<>();

  /** By node, the documents that have a tag at or below it. */
  private final BitSet[] positives;

  private ScoreTable(Hierarchy hierarchy, UnaryOperator<String> tagKey) {
    this.tagKey = tagKey;
    this.hierarchy = hierarchy;
    positives = new BitSet[hierarchy.size()];
    Arrays.setAll(positives, node -> new BitSet());
    IntStream.range(0, hierarchy.size())
        .forEach(
            node -> hierarchy.tag(node).ifPresent(tag -> nodeByKey.put(tagKey.apply(tag), node)));
  }

  /** Scores a corpus in one pass, on the calling thread. */
  public static ScoreTable of(NodeScorer scorer, Corpus corpus) {
    UnaryOperator<String> tagKey = scorer instanceof Tagger tagger ? tagger::tagKey : TagNames::key;
    ScoreTable table = new ScoreTable(scorer.hierarchy(), tagKey);
    corpus.forEach(document -> table.add(scorer.nodeScores(document), document.tags()));
    return table;
  }

  /** Returns the scorer's tags, in the order of their nodes. */
  public List<String> tags() {
    return nodeByKey.values().stream().map(node -> hierarchy.tag(node).orElseThrow()).toList();
  }

  /** Returns the true tags that the scorer does not have. */
  public List<String> unknownTags() {
    return List.copyOf(unknownByKey.values());
  }

  /** Returns, by document, whether a tag is true. */
  public boolean[] truth(String tag) {
    return truthAt(node(tag));
  }

  /** Returns, by document, the score of a tag's own classifier. */
  public double[] scores(String tag) {
    double[] scores = new double[rows.size()];
    int node = node(tag);
    for (int i = 0; i < scores.length; i++) {
      scores[i] = rows.get(i)[node];
    }
    return scores;
  }

  /**
   * Returns, by document, the lowest score among a tag's ancestors: with two levels its parent's,
   * and with one positive infinity.
   */
  public double[] parentScores(String tag) {
    return lowestFrom(hierarchy.parent(node(tag)));
  }

  /** Returns the curve of a tag's own classifier on every document, whatever its parent said. */
  public RocCurve curve(String tag) {
    return RocCurve.of(scores(tag), truth(tag));
  }

  /** Returns the hull over thresholds on a tag's {@link #scores} and {@link #parentScores}. */
  public RocHull hierarchicalHull(String tag) {
    return RocHull.hierarchical(parentScores(tag), scores(tag), truth(tag));
  }

  /** Returns how many documents have a tag. */
  public int positives(String tag) {
    return positives[node(tag)].cardinality();
  }

  /**
   * Returns a tag's areas, far sooner than its {@link #curve} would. They are 0 unless it has both
   * positives and negatives.
   */
  public RocAreas.Areas areas(String tag) {
    double[] scores = scores(tag);
    boolean[] truth = truth(tag);
    RocCurve curve = RocCurve.bends(scores, truth);
    RocHull hierarchical = RocHull.hierarchical(parentScores(tag), scores, truth);
    return new RocAreas.Areas(curve.area(), curve.hull().area(), hierarchical.area());
  }

  /** Returns the areas of every tag. */
  public RocAreas areas() {
    Map<String, RocAreas.Areas> byTag = new LinkedHashMap<>();
    int withoutPositives = 0;
    int withoutNegatives = 0;
    for (String tag : tags()) {
      Workers.checkInterrupted();
      int count = positives(tag);
      if (count == 0) {
        withoutPositives++;
      } else if (count == rows.size()) {
        withoutNegatives++;
      } else {
        byTag.put(tag, areas(tag));
      }
    }
    return new RocAreas(byTag, withoutPositives, withoutNegatives, unknownTags());
  }

  /**
   * Returns a node's decisions: it says yes when it and all its ancestors score above 0, and should
   * when the document has a tag at or below it.
   */
  public Confusion confusion(int node) {
    double[] lowest = lowestFrom(node);
    boolean[] given = new boolean[rows.size()];
    for (int i = 0; i < given.length; i++) {
      given[i] = lowest[i] > 0;
    }
    return Confusion.of(given, truthAt(node));
  }

  /**
   * Returns the {@link #confusion} of each node between the root and the tags, so none for a flat
   * model. Names may be empty or repeat, so a key is the node's number and then its name: "3
   * linux".
   */
  public Decisions parentDecisions() {
    Map<String, Confusion> byNode = new LinkedHashMap<>();
    for (int node = Hierarchy.ROOT + 1; node < hierarchy.size(); node++) {
      if (!hierarchy.children(node).isEmpty()) {
        byNode.put((node + " " + hierarchy.name(node)).strip(), confusion(node));
      }
    }
    return new Decisions(byNode);
  }

  private void add(float[] scores, List<String> tags) {
    Workers.checkInterrupted();
    if (scores.length != hierarchy.size()) {
      throw new IllegalArgumentException(
          "the scorer gave " + scores.length + " scores for " + hierarchy.size() + " nodes");
    }
    for (String tag : tags) {
      String key = tagKey.apply(tag);
      int node = nodeByKey.getOrDefault(key, -1);
      if (node < 0) {
        unknownByKey.putIfAbsent(key, tag);
      }
      for (; node >= 0; node = hierarchy.parent(node)) {
        positives[node].set(rows.size());
      }
    }
    rows.add(scores.clone());
  }

  private int node(String tag) {
    Integer node = nodeByKey.get(tagKey.apply(tag));
    if (node == null) {
      throw new IllegalArgumentException("the scorer has no tag \"" + tag + "\"");
    }
    return node;
  }

  private boolean[] truthAt(int node) {
    boolean[] truth = new boolean[rows.size()];
    positives[node].stream().forEach(document -> truth[document] = true);
    return truth;
  }

  private double[] lowestFrom(int start) {
    double[] lowest = new double[rows.size()];
    Arrays.fill(lowest, Double.POSITIVE_INFINITY);
    for (int node = start; node > Hierarchy.ROOT; node = hierarchy.parent(node)) {
      for (int i = 0; i < lowest.length; i++) {
        lowest[i] = Math.min(lowest[i], rows.get(i)[node]);
      }
    }
    return lowest;
  }
}
