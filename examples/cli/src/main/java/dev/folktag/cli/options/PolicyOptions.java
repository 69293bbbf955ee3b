package dev.folktag.cli.options;

import dev.folktag.classifiers.Policy;
import dev.folktag.cli.io.UsageException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how tags are chosen. */
public final class PolicyOptions {
  @Option(
      names = "--top",
      paramLabel = "K",
      description = "Give the best K tags; with another of these options, at most K.")
  private @Nullable Integer top;

  @Option(
      names = "--min-probability",
      paramLabel = "P",
      description = "Give the tags of probability P or more.")
  private @Nullable Double minProbability;

  @Option(
      names = "--precision",
      paramLabel = "P",
      description = "Give as many tags as keeps a share P of them right, such as 0.9.")
  private @Nullable Double precision;

  /** Returns the policy asked for, if any was. */
  public Optional<Policy> policy() {
    if (minProbability != null && precision != null) {
      throw new UsageException("give only one of --min-probability and --precision");
    }
    Optional<Policy> policy = Optional.empty();
    if (minProbability != null) {
      policy = Optional.of(Policy.minProbability(fraction("--min-probability", minProbability)));
    } else if (precision != null) {
      policy = Optional.of(Policy.precision(fraction("--precision", precision)));
    }
    if (top == null) {
      return policy;
    }
    UsageException.requirePositive("--top", top);
    return Optional.of(policy.orElse(Policy.top(top)).atMost(top));
  }

  private static double fraction(String option, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new UsageException(option + " must be from 0 to 1, not " + value);
    }
    return value;
  }
}
