package dev.folktag.classifiers.rank;

import static java.lang.StrictMath.log;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.Cooccurrence;
import dev.folktag.hierarchy.Similarity;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the training documents used each tag: how often, with which others, and with its name. */
public final class TagStatistics {
  private static final int COMPANIONS = 32;
  private static final double COMMON_SHARE = 2.0 / 3;

  /** A share of shared documents that could be chance. */
  static final double CHANCE_COMPANY = 0.02;

  final int[] uses;
  private final double allUses;
  private final int[] mentions;
  private final int[] mentionedUses;

  /** For each tag, the number of documents that it shares with each of its commonest companions. */
  final SparseMatrix companions;

  final float[] logUses;

  /** The log odds that a document which mentions a tag has it. */
  final float[] logOddsIfMentioned;

  /** The log of the share of a tag's documents that do not mention it. */
  final float[] logShareUnmentioned;

  private TagStatistics(int[] uses, int[] mentions, int[] mentionedUses, SparseMatrix companions) {
    this.uses = uses;
    allUses = Math.max(1, Arrays.stream(uses).asLongStream().sum());
    this.mentions = mentions;
    this.mentionedUses = mentionedUses;
    this.companions = companions;
    logUses = new float[uses.length];
    logOddsIfMentioned = new float[uses.length];
    logShareUnmentioned = new float[uses.length];
    for (int tag = 0; tag < uses.length; tag++) {
      int both = mentionedUses[tag];
      logUses[tag] = (float) log(Math.max(1, uses[tag]));
      logOddsIfMentioned[tag] = (float) log((both + 0.3) / (mentions[tag] - both + 1.5));
      logShareUnmentioned[tag] = (float) log((uses[tag] - both + 1.0) / (uses[tag] + 1.0));
    }
  }

  /**
   * Takes the counts of all documents, and the tags of all or of a sample to find companions in.
   */
  public static TagStatistics of(TagCounts counts, SparseMatrix sample, Workers workers) {
    SparseMatrix companions =
        Cooccurrence.of(sample).strongest(Similarity.MATCHING, 1, COMPANIONS, workers);
    int[] sampled = sample.columnSizes();
    for (int tag = 0; tag < sampled.length; tag++) {
      for (int i = companions.start(tag); i < companions.end(tag); i++) {
        companions.values()[i] *= (float) counts.uses()[tag] / sampled[tag];
      }
    }
    return new TagStatistics(counts.uses(), counts.mentions(), counts.both(), companions);
  }

  /** Returns whether any of the documents has a tag. */
  public boolean isUsed(int tag) {
    return uses[tag] > 0;
  }

  /** Returns a test of whether a tag tells documents apart, as one that most have does not. */
  public IntPredicate informative(int documents) {
    IntPredicate uncommon = tag -> uses[tag] < COMMON_SHARE * documents;
    return IntStream.range(0, uses.length).anyMatch(uncommon) ? uncommon : tag -> true;
  }

  /** Returns how much likelier a tag is beside some others than it is in general. */
  double lift(int tag, int[] given) {
    return (shareWith(tag, given) + CHANCE_COMPANY) / (uses[tag] / allUses + CHANCE_COMPANY);
  }

  /** Returns the mean share of some tags' documents that have this one too. */
  double shareWith(int tag, int[] given) {
    double share = 0;
    for (int other : given) {
      share += shareWith(tag, other) / given.length;
    }
    return share;
  }

  /** Returns the share of another tag's documents that have this one, or 0 if it is small. */
  private double shareWith(int tag, int given) {
    float both = 0;
    for (int i = companions.start(given); i < companions.end(given); i++) {
      both = companions.columns()[i] == tag ? companions.values()[i] : both;
    }
    return both / (uses[given] + 2.0);
  }

  void write(SectionWriter out) throws IOException {
    out.writeInts(uses);
    out.writeInts(mentions);
    out.writeInts(mentionedUses);
    out.writeMatrix(companions);
  }

  static TagStatistics read(SectionReader in, int tags) throws IOException {
    int[] uses = in.readInts();
    int[] mentions = in.readInts();
    int[] both = in.readInts();
    SparseMatrix companions = in.readMatrix(tags);
    boolean valid =
        companions.rowCount() == tags
            && Stream.of(uses, mentions, both)
                .allMatch(c -> c.length == tags && Arrays.stream(c).allMatch(n -> n >= 0));
    for (int tag = 0; valid && tag < tags; tag++) {
      valid = both[tag] <= Math.min(uses[tag], mentions[tag]);
    }
    for (float shared : companions.values()) {
      valid &= shared >= 0 && shared <= Integer.MAX_VALUE;
    }
    SectionReader.require(valid, "its counts of tags do not add up");
    return new TagStatistics(uses, mentions, both, companions);
  }
}
