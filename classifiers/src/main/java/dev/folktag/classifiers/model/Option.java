package dev.folktag.classifiers.model;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.features.Weighting;
import dev.folktag.hierarchy.HierarchyMethod;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The key of a training option whose value is a {@code T}. Errors and model files use its name. */
@SuppressWarnings("UnusedTypeParameter") // It types the value in Settings.
public record Option<T>(String name) {
  public static final Option<Learner> LEARNER = new Option<>("learner");
  public static final Option<Integer> FEATURES_PER_CLASSIFIER = new Option<>("limit on features");
  public static final Option<Weighting> WEIGHTING = new Option<>("weighting");
  public static final Option<HierarchyMethod> HIERARCHY = new Option<>("hierarchy method");
  public static final Option<Integer> MIN_DOCUMENT_FREQUENCY = new Option<>("least frequency");
  public static final Option<Duration> HALF_LIFE = new Option<>("half-life");
  public static final Option<Boolean> HIGH_EFFORT = new Option<>("high effort");
  public static final Option<Boolean> UNTAGGED_AS_NEGATIVES = new Option<>("untagged as negatives");
  public static final Option<Long> SEED = new Option<>("seed");
  public static final Option<List<String>> RETIRED_TAGS = new Option<>("retired tags");
  public static final Option<Predicate<String>> WORD_FILTER = new Option<>("word filter");

  /** A preset's weighting, which is only for an SVM that reads text. */
  public static final Option<Weighting> TEXT_WEIGHTING = new Option<>("weighting of text");

  /** Excluded words as they were given. A model keeps only their {@link #DIGESTS}. */
  public static final Option<List<String>> EXCLUDED_WORDS = new Option<>("excluded words");

  public static final Option<Set<Long>> DIGESTS = new Option<>("digests");
}
