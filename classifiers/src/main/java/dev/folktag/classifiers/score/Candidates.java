package dev.folktag.classifiers.score;

import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.math.CostOrder;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Neighbours;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The tags worth a close look for one document after another: the trees' best, those that it
 * mentions, and those of its neighbours. The list depends on the document alone, never on how many
 * tags are asked for. For one thread.
 */
final class Candidates {
  private final Layer layer;
  private final TreeSearch[] searches;
  private final @Nullable NeighbourVote vote;
  private final boolean[] listed;
  private final IntArrayList nominees = new IntArrayList();
  private final CostOrder sorted = new CostOrder();
  private final float[] nameShares;
  private DocumentFeatures document;

  Candidates(Layer layer) {
    this.layer = layer;
    searches =
        layer.trees().stream()
            .map(tree -> new TreeSearch(new NodeScores(tree)))
            .toArray(TreeSearch[]::new);
    Neighbours neighbours = layer.neighbours();
    vote =
        neighbours == null ? null : new NeighbourVote(neighbours, (int) constant(Constant.VOTERS));
    listed = new boolean[layer.tags().size()];
    nameShares = new float[listed.length];
    document = new DocumentFeatures(layer.features().rarities());
  }

  /** Lists the candidates for a document's weighted features, and the tags known to apply. */
  void find(DocumentFeatures next, int[] given) {
    document = next;
    FeatureRow row = next.row();
    for (int i = 0; i < nominees.size(); i++) {
      listed[nominees.getInt(i)] = false;
    }
    nominees.clear();
    for (TreeSearch search : searches) {
      search.load(row);
      nominateBest(search);
    }
    layer.names().forEachMentioned(row, this::nominateMentioned);
    for (int tag : given) {
      nominateWithCompanions(tag);
    }
    if (vote != null) {
      vote.take(row);
      for (int i = 0; i < vote.shares.size(); i++) {
        if (vote.shares.value(i) >= constant(Constant.LEAST_VOTE)) {
          nominate(vote.shares.feature(i));
        }
      }
    }
    sorted.clear();
    for (int i = 0; i < nominees.size(); i++) {
      int tag = nominees.getInt(i);
      sorted.add(tag, meanCost(tag));
    }
    sorted.sort(sorted.size());
    for (int place = 0; place < size(); place++) {
      nameShares[place] = layer.names().share(tag(place), row);
    }
  }

  private void nominateBest(TreeSearch search) {
    // In an open layer a fixed bar decides, so that no tag can push another off the list.
    CostOrder leaves = layer.isOpen() ? allLeaves() : shortlist(search);
    float bar = layer.isOpen() ? constant(Constant.ADDED_COST) : Float.POSITIVE_INFINITY;
    for (int i = 0; i < leaves.size(); i++) {
      if (leaves.cost(i) < bar) {
        nominate(search.tree.tagOf(leaves.item(i)));
      }
    }
  }

  /** Returns a tree's best leaves: twice as many for as long as even the worst is promising. */
  private CostOrder shortlist(TreeSearch search) {
    int count = layer.shortlist();
    CostOrder leaves = search.leaves(count, (int) constant(Constant.LEAST_BEAM) + count / 3);
    while (count < listed.length && !leaves.admits(constant(Constant.PROMISING_COST))) {
      count *= 2;
      leaves = search.leaves(count, count);
    }
    return leaves;
  }

  private void nominateWithCompanions(int tag) {
    nominate(tag);
    SparseMatrix companions = layer.statistics().companions();
    for (int i = companions.start(tag); i < companions.end(tag); i++) {
      if (companions.values()[i]
          >= constant(Constant.LEAST_COMPANY) * layer.statistics().counts().uses()[tag]) {
        nominate(companions.columns()[i]);
      }
    }
  }

  private void nominateMentioned(int tag) {
    if (layer.statistics().logOddsIfMentioned()[tag] >= constant(Constant.LEAST_MENTION_ODDS)) {
      nominate(tag);
    }
  }

  private void nominate(int tag) {
    if (!listed[tag] && layer.statistics().isUsed(tag)) {
      listed[tag] = true;
      nominees.add(tag);
    }
  }

  private float meanCost(int tag) {
    float sum = 0;
    for (TreeSearch search : searches) {
      sum += search.pathCost(search.tree.leafOf(tag));
    }
    return sum / searches.length;
  }

  int size() {
    return sorted.size();
  }

  /** Returns the number of the tag at a place in the list, whose best path comes first. */
  int tag(int place) {
    return sorted.item(place);
  }

  /** Returns the margin that a single classifier would need to cost as much as a tag's path. */
  float score(int place) {
    return 1 - Signal.root(sorted.cost(place));
  }

  /** Returns a rough chance, from the path's cost alone, that the tag at a place is right. */
  float roughChance(int place) {
    float cost = sorted.cost(place);
    return 1 / (1 + cost * cost * cost * cost);
  }

  /** Returns the mean margin, over the trees, of a tag's own classifier or of its group's. */
  float margin(int place, boolean ofGroup) {
    float sum = 0;
    for (TreeSearch search : searches) {
      int leaf = search.tree.leafOf(tag(place));
      int node = ofGroup ? search.tree.parent(leaf) : leaf;
      sum += (node == Hierarchy.ROOT ? 1 : search.margin(node)) * (1f / searches.length);
    }
    return sum;
  }

  /** Returns the share of the words of a tag's name that the document has. */
  float nameShare(int place) {
    return nameShares[place];
  }

  DocumentFeatures document() {
    return document;
  }

  Layer layer() {
    return layer;
  }

  float constant(Constant constant) {
    return (float) layer.constants().get(constant);
  }

  @Nullable NeighbourVote vote() {
    return vote;
  }

  /** Returns every leaf of the first tree under its path's cost, in no order. */
  CostOrder allLeaves() {
    return searches[0].leaves(Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  boolean contains(int tag) {
    return listed[tag];
  }
}
