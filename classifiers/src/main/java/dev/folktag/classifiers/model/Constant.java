package dev.folktag.classifiers.model;

import java.util.EnumMap;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A tuned number that tagging depends on. A model stores the values that it was trained with, so
 * changing one here never changes a saved model's answers. A file's value must be in the range.
 */
public enum Constant {
  /** The fewest groups of a level that the search of a tree opens. */
  LEAST_BEAM(4, 1, 1000),
  /** If even the last candidate's path costs less than this, more are looked for. */
  PROMISING_COST(1.2, 0, 100),
  /** An added tag whose path costs less than this is a candidate. */
  ADDED_COST(3.8, 0, 100),
  /** The probability of an added tag that just fails to be a candidate. */
  ADDED_TAIL(0.001, 0, 1),
  /** How fast log probability falls with a path's cost, past the candidates. */
  TAIL_DECAY(1.5, 0, 100),
  /** A mention makes no candidate of a tag whose log odds when mentioned are lower. */
  LEAST_MENTION_ODDS(-4, -100, 0),
  /** A tag that comes with this share of a given tag's documents is a candidate. */
  LEAST_COMPANY(0.05, 0, 1),
  /** A share of shared documents that could be chance. */
  CHANCE_COMPANY(0.02, 1e-6, 1),
  /** How many of the likeliest tags lend support to their companions. */
  SUPPORTERS(8, 1, 1000),
  /** How many neighbours vote. */
  VOTERS(50, 1, 10_000),
  /** The share of their vote that makes a candidate. */
  LEAST_VOTE(0.1, 0, 1),
  /** Where a margin starts to count as unusually high. */
  HIGH_MARGIN(0.7, 0, 10),
  /** Below this the network's output is never tempered. */
  BEND(0.6, 0, 0.89),
  /** Imagined usual words, which keep one odd word in a short title from counting for much. */
  PSEUDO_WORDS(8, 1, 1000),
  /** The share of unknown words from which unfamiliar text is penalised in full. */
  FOREIGN_SHARE(0.15, 0.001, 1),
  /**
   * How far past the normal surprise divides probabilities by e, as a share of the normal range.
   */
  FALL(0.3, 0.001, 100),
  /** The least that {@link #FALL} comes to, where the normal range is narrow. */
  NARROWEST_FALL(0.3, 0.001, 100),
  /** The default threshold, as a share of the best F1. */
  F1_SHARE(0.45, 0, 1),
  /** The share of the mistakes that a precision target allows that is kept in reserve for drift. */
  DRIFT(0.3, 0, 1);

  private final double today;
  private final double least;
  private final double most;

  Constant(double today, double least, double most) {
    this.today = today;
    this.least = least;
    this.most = most;
  }

  public boolean admits(double value) {
    return value >= least && value <= most;
  }

  /** A value for every constant. */
  public record Values(EnumMap<Constant, Double> all) {
    /** Returns those that training uses now. */
    public static Values today() {
      Values now = new Values(new EnumMap<>(Constant.class));
      Stream.of(values()).forEach(constant -> now.all.put(constant, constant.today));
      return now;
    }

    public double get(Constant constant) {
      return Objects.requireNonNull(all.get(constant));
    }
  }
}
