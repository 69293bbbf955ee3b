package dev.folktag.classifiers.model;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.Cooccurrence;
import dev.folktag.hierarchy.Similarity;
import java.util.stream.IntStream;

/**
 * How the training documents used each tag: how often, with which others, and with its name.
 *
 * @param companions the number of documents that it shares with each of its commonest companions
 * @param logOddsIfMentioned the log odds that a document which mentions it has it
 * @param logShareUnmentioned the log of the share of its documents that do not mention it
 */
public record TagStatistics(
    TagCounts counts,
    SparseMatrix companions,
    double allUses,
    float[] logUses,
    float[] logOddsIfMentioned,
    float[] logShareUnmentioned) {
  private static final int COMPANIONS = 32;

  public static TagStatistics of(TagCounts counts, SparseMatrix companions) {
    int[] uses = counts.uses();
    double all = Math.max(1, IntStream.of(uses).asLongStream().sum());
    TagStatistics of =
        new TagStatistics(
            counts,
            companions,
            all,
            new float[uses.length],
            new float[uses.length],
            new float[uses.length]);
    for (int tag = 0; tag < uses.length; tag++) {
      int both = counts.both()[tag];
      of.logUses[tag] = (float) StrictMath.log(Math.max(1, uses[tag]));
      of.logOddsIfMentioned[tag] =
          (float) StrictMath.log((both + 0.3) / (counts.mentions()[tag] - both + 1.5));
      of.logShareUnmentioned[tag] =
          (float) StrictMath.log((uses[tag] - both + 1.0) / (uses[tag] + 1.0));
    }
    return of;
  }

  /**
   * Takes the counts of all documents, and the tags of all or of a sample to find companions in.
   */
  public static TagStatistics find(TagCounts counts, SparseMatrix sample, Workers workers) {
    SparseMatrix companions =
        Cooccurrence.of(sample).strongest(Similarity.MATCHING, 1, COMPANIONS, workers);
    int[] sampled = sample.columnSizes();
    for (int tag = 0; tag < sampled.length; tag++) {
      for (int i = companions.start(tag); i < companions.end(tag); i++) {
        companions.values()[i] *= (float) counts.uses()[tag] / sampled[tag];
      }
    }
    return of(counts, companions);
  }

  /** Returns whether any of the documents has a tag. */
  public boolean isUsed(int tag) {
    return counts.uses()[tag] > 0;
  }

  public double shareOfUses(int tag) {
    return counts.uses()[tag] / allUses;
  }

  /** Returns how often this tag comes with the given ones, on average. Rare pairs count as 0. */
  public double shareWith(int tag, int[] given) {
    double share = 0;
    for (int other : given) {
      for (int i = companions.start(other); i < companions.end(other); i++) {
        if (companions.columns()[i] == tag) {
          share += companions.values()[i] / (counts.uses()[other] + 2.0) / given.length;
        }
      }
    }
    return share;
  }
}
