package dev.folktag.classifiers.rank;

import static dev.folktag.classifiers.rank.TagStatistics.CHANCE_COMPANY;
import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.classifiers.input.Coverage;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import java.util.Arrays;

/** What is known about each shortlisted tag, as a row of numbers. For one thread. */
public final class Evidence {
  /** The margin that a single classifier would need to cost as much as the tag's path. */
  public static final int SCORE = 0;

  /** 1 if the document has every word of the tag's name. */
  public static final int MENTIONED = 1;

  private static final int LEAF_MARGIN = 2;
  private static final int PARENT_MARGIN = 3;
  private static final int LOG_USES = 4;
  private static final int BEST_RIVAL = 5;
  private static final int PLACE = 6;
  private static final int MASS = 7;
  private static final int LENGTH = 8;
  private static final int KNOWN_SHARE = 9;
  private static final int NAME_SHARE = 10;
  private static final int NAME_LENGTH = 11;
  private static final int NAME_PROMINENCE = 12;
  private static final int NAME_RECORD = 13;
  private static final int NAME_ABSENCE = 14;
  private static final int MEAN_SUPPORT = 15;
  private static final int BEST_SUPPORT = 16;
  private static final int VOTE = 17;
  private static final int CLOSEST = 18;
  private static final int EXCESS_MARGIN = 19;

  /** The length of a row. */
  public static final int WIDTH = 20;

  /** How many of the likeliest tags lend support to their companions. */
  private static final int SUPPORTERS = 8;

  private final Shortlist shortlist;
  private final TagStatistics statistics;

  // By tag, and right only for the shortlisted, which spares a test that is hard to predict.
  private final float[] supportSums;

  /** As the bits of a float, whose larger is found faster. */
  private final int[] bestSupports;

  private float[] rows = new float[0];

  public Evidence(Shortlist shortlist) {
    this.shortlist = shortlist;
    statistics = shortlist.stage.statistics();
    supportSums = new float[statistics.uses.length];
    bestSupports = new int[supportSums.length];
  }

  /** Returns a row for each place in the shortlist, in an array that the next call reuses. */
  public float[] gather(FeatureRow row, Coverage coverage) {
    int size = shortlist.size();
    if (rows.length < size * WIDTH) {
      rows = new float[2 * size * WIDTH];
    }
    Arrays.fill(rows, 0, size * WIDTH, 0);
    float mass = 0;
    for (int place = 0; place < size; place++) {
      mass += roughChance(place);
    }
    float length = root(root(row.size()));
    float rootMass = root(mass);
    float knownShare = (float) coverage.share();
    float best = size == 0 ? 0 : score(0);
    for (int place = 0; place < size; place++) {
      int at = place * WIDTH;
      int tag = shortlist.tag(place);
      rows[at + SCORE] = score(place);
      rows[at + LOG_USES] = statistics.logUses[tag];
      rows[at + BEST_RIVAL] = place > 0 ? best : size == 1 ? -1 : score(1);
      rows[at + PLACE] = 1 / root(1 + place);
      rows[at + MASS] = rootMass;
      rows[at + LENGTH] = length;
      rows[at + KNOWN_SHARE] = knownShare;
      addMargins(tag, at);
      addName(tag, row, at);
      addVote(tag, at);
    }
    addSupport();
    return rows;
  }

  /**
   * Returns how tags known to apply change the odds of one just gathered: by how much more often it
   * comes with them than with the guessed ones. The root tempers that, as the two overlap.
   */
  double oddsFactor(int place, int[] given) {
    double withGiven = statistics.shareWith(shortlist.tag(place), given);
    float root = rows[place * WIDTH + MEAN_SUPPORT];
    return Math.sqrt((withGiven + CHANCE_COMPANY) / (root * root + CHANCE_COMPANY));
  }

  private float score(int place) {
    return 1 - root(shortlist.cost(place));
  }

  private float roughChance(int place) {
    float cost = shortlist.cost(place);
    return 1 / (1 + cost * cost * cost * cost);
  }

  private void addMargins(int tag, int at) {
    float share = 1f / shortlist.searches.length;
    for (TreeSearch search : shortlist.searches) {
      int leaf = search.tree.leafOf(tag);
      int parent = search.tree.parent(leaf);
      rows[at + LEAF_MARGIN] += search.margin(leaf) * share;
      rows[at + PARENT_MARGIN] += (parent == ROOT ? 1 : search.margin(parent)) * share;
    }
    // Few tags score this high, too few for the network to find the bend by itself.
    if (rows[at + LEAF_MARGIN] > 0.7f) {
      rows[at + EXCESS_MARGIN] = Math.min(0.5f, rows[at + LEAF_MARGIN] - 0.7f);
    }
  }

  private void addName(int tag, FeatureRow row, int at) {
    TagNameIndex names = shortlist.stage.names();
    int length = names.length(tag);
    if (length == 0) {
      return;
    }
    int present = names.wordsPresent(tag, row);
    rows[at + NAME_SHARE] = (float) present / length;
    if (present == length) {
      rows[at + MENTIONED] = 1;
      rows[at + NAME_LENGTH] = 1 - 1f / length;
      rows[at + NAME_PROMINENCE] = names.prominence(tag, row);
      rows[at + NAME_RECORD] = statistics.logOddsIfMentioned[tag];
    } else {
      rows[at + NAME_ABSENCE] = statistics.logShareUnmentioned[tag];
    }
  }

  private void addVote(int tag, int at) {
    Neighbours.Vote vote = shortlist.vote;
    if (vote != null) {
      rows[at + VOTE] = root(vote.shares.valueOf(tag));
      rows[at + CLOSEST] = vote.closest;
    }
  }

  /** A tag is likelier when the likeliest others tend to come with it. */
  private void addSupport() {
    int size = shortlist.size();
    for (int place = 0; place < size; place++) {
      supportSums[shortlist.tag(place)] = 0;
      bestSupports[shortlist.tag(place)] = 0;
    }
    int supporters = Math.min(size, SUPPORTERS);
    float total = 0;
    for (int place = 0; place < supporters; place++) {
      total += roughChance(place);
      lendSupport(shortlist.tag(place), roughChance(place));
    }
    for (int place = 0; place < size; place++) {
      int tag = shortlist.tag(place);
      float others = place < supporters ? Math.max(0, total - roughChance(place)) : total;
      rows[place * WIDTH + MEAN_SUPPORT] = root(supportSums[tag] / (others + 0.01f));
      rows[place * WIDTH + BEST_SUPPORT] = Float.intBitsToFloat(bestSupports[tag]);
    }
  }

  private void lendSupport(int tag, float chance) {
    SparseMatrix companions = statistics.companions;
    float scale = chance / (statistics.uses[tag] + 2f);
    for (int i = companions.start(tag), end = companions.end(tag); i < end; i++) {
      int other = companions.columns()[i];
      float support = scale * companions.values()[i];
      supportSums[other] += support;
      bestSupports[other] = Math.max(bestSupports[other], Float.floatToRawIntBits(support));
    }
  }

  private static float root(float value) {
    return (float) Math.sqrt(value);
  }
}
