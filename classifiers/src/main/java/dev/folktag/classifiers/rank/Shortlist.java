package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.features.SparseMatrix;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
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
  final List<NodeScores> scores;
  final List<TreeSearch> searches;
  final Neighbours.@Nullable Vote vote;
  private final boolean[] listed;
  private final IntArrayList nominees = new IntArrayList();

  /** Each nominee's cost above its tag, cheapest first. */
  private final LongArrayList sorted = new LongArrayList();

  public Shortlist(FirstStage stage) {
    this.stage = stage;
    scores = stage.trees().stream().map(NodeScores::new).toList();
    searches = scores.stream().map(TreeSearch::new).toList();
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
    for (int i = 0; i < scores.size(); i++) {
      scores.get(i).load(row);
      nominateBest(scores.get(i).tree(), searches.get(i));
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
      sorted.add((long) Float.floatToRawIntBits(meanCost(tag)) << 32 | tag);
    }
    Arrays.sort(sorted.elements(), 0, sorted.size());
  }

  private void nominateBest(TagTree tree, TreeSearch search) {
    int count = stage.shortlist();
    int[] leaves = search.cheapest(count, LEAST_BEAM + count / 3);
    while (count < listed.length
        && leaves.length > 0
        && search.pathCost(leaves[leaves.length - 1]) < PROMISING_COST) {
      count *= 2;
      leaves = search.cheapest(count, Integer.MAX_VALUE);
    }
    for (int leaf : leaves) {
      nominate(tree.tagOf(leaf));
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
    for (int i = 0; i < scores.size(); i++) {
      sum += searches.get(i).pathCost(scores.get(i).tree().leafOf(tag));
    }
    return sum / scores.size();
  }

  public int size() {
    return sorted.size();
  }

  /** Returns the tag at a place in the list, which is ordered by the trees' opinion. */
  public int tag(int place) {
    return (int) sorted.getLong(place);
  }

  /** Returns the mean cost of the paths to the tag at a place. */
  float cost(int place) {
    return Float.intBitsToFloat((int) (sorted.getLong(place) >>> 32));
  }

  boolean contains(int tag) {
    return listed[tag];
  }
}
