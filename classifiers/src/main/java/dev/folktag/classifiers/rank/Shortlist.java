package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.math.Cheapest;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The tags worth a close look for one document after another: the trees' best, those that it
 * mentions, and those of its neighbours. The list depends on the document alone, never on how many
 * tags are asked for. For one thread.
 */
public final class Shortlist {
  /** A mention is no reason to look at a tag that hardly ever comes with it. */
  private static final float LEAST_LOG_ODDS = -4;

  private static final int LEAST_BEAM = 4;
  private static final float LEAST_COMPANY = 0.05f;
  private static final float LEAST_VOTE = 0.1f;

  /** If even the last nominee costs less than this, the list was too short for the document. */
  private static final float PROMISING_COST = 1.2f;

  final FirstStage stage;
  final TreeSearch[] searches;
  final Neighbours.@Nullable Vote vote;
  private final boolean[] listed;
  private final IntArrayList nominees = new IntArrayList();

  private final Cheapest sorted = new Cheapest();

  public Shortlist(FirstStage stage) {
    this.stage = stage;
    searches =
        stage.trees().stream()
            .map(tree -> new TreeSearch(new NodeScores(tree)))
            .toArray(TreeSearch[]::new);
    Neighbours neighbours = stage.neighbours();
    vote = neighbours == null ? null : neighbours.new Vote();
    listed = new boolean[stage.tree().tags().size()];
  }

  /** Turns to a document, given as weighted features, and the tags known to apply. */
  public void load(FeatureRow row, int... given) {
    for (int i = 0; i < nominees.size(); i++) {
      listed[nominees.getInt(i)] = false;
    }
    nominees.clear();
    for (TreeSearch search : searches) {
      search.load(row);
      nominateBest(search);
    }
    stage.names().forEachMentioned(row, this::nominateMentioned);
    for (int tag : given) {
      nominateWithCompanions(tag);
    }
    if (vote != null) {
      vote.take(row);
      for (int i = 0; i < vote.shares.size(); i++) {
        if (vote.shares.value(i) >= LEAST_VOTE) {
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
  }

  private void nominateBest(TreeSearch search) {
    int count = stage.shortlist();
    Cheapest leaves = search.leaves(count, LEAST_BEAM + count / 3);
    while (count < listed.length && !leaves.admits(PROMISING_COST)) {
      count *= 2;
      leaves = search.leaves(count, count);
    }
    for (int i = 0; i < leaves.size(); i++) {
      nominate(search.tree.tagOf(leaves.item(i)));
    }
  }

  private void nominateWithCompanions(int tag) {
    nominate(tag);
    SparseMatrix companions = stage.statistics().companions;
    for (int i = companions.start(tag); i < companions.end(tag); i++) {
      if (companions.values()[i] >= LEAST_COMPANY * stage.statistics().uses[tag]) {
        nominate(companions.columns()[i]);
      }
    }
  }

  private void nominateMentioned(int tag) {
    if (stage.statistics().logOddsIfMentioned[tag] >= LEAST_LOG_ODDS) {
      nominate(tag);
    }
  }

  private void nominate(int tag) {
    if (!listed[tag] && stage.statistics().isUsed(tag)) {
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

  public int size() {
    return sorted.size();
  }

  /** Returns the tag at a place in the list, which is ordered by the trees' opinion. */
  public int tag(int place) {
    return sorted.item(place);
  }

  /** Returns the mean cost of the paths to the tag at a place. */
  float cost(int place) {
    return sorted.cost(place);
  }

  boolean contains(int tag) {
    return listed[tag];
  }
}
