package dev.folktag.classifiers.model;

import dev.folktag.classifiers.features.ReadyVectors;
import dev.folktag.classifiers.features.WordFilter;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.Weighting;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The options that only training needs, as a builder gives them or a model remembers them.
 *
 * @param lost the options that were the caller's own code, which no file can hold
 */
public record Settings(Map<Option<?>, Object> values, Set<Option<?>> lost) {
  public static final Settings NONE = new Settings(Map.of(), Set.of());

  /** The options whose value may be the caller's own code. */
  public static final List<Option<?>> OWN_CODE =
      List.of(Option.LEARNER, Option.WEIGHTING, Option.HIERARCHY, Option.WORD_FILTER);

  @SuppressWarnings("unchecked") // Only with() puts a value in, and it checks the type.
  public <T> Optional<T> get(Option<T> option) {
    return Optional.ofNullable((T) values.get(option));
  }

  /** Returns these settings with an option set, or unset if the value is null. */
  public <T> Settings with(Option<T> option, @Nullable T value) {
    Map<Option<?>, Object> changed = new HashMap<>(values);
    changed.compute(option, (key, old) -> value);
    return new Settings(changed, lost);
  }

  /** Returns these settings with an option unset, and noted as lost or not. */
  public Settings without(Option<?> option, boolean isLost) {
    Set<Option<?>> now = new HashSet<>(lost);
    if (isLost) {
      now.add(option);
    } else {
      now.remove(option);
    }
    return new Settings(with(option, null).values, now);
  }

  /**
   * Returns these settings, completed by a model's, except for those that are to be forgotten.
   *
   * @throws FolktagException if the model has lost one that is neither set here nor forgotten
   */
  public Settings over(Settings model, Set<Option<?>> forgotten) {
    String missing =
        model.lost.stream()
            .filter(option -> !forgotten.contains(option) && !values.containsKey(option))
            .map(Option::name)
            .sorted()
            .collect(Collectors.joining(" and "));
    if (!missing.isEmpty()) {
      throw new FolktagException(
          "the model was trained with your own "
              + missing
              + ", which it cannot store; give that again, or give another, or forget it");
    }
    Map<Option<?>, Object> all = new HashMap<>(model.values);
    all.keySet().removeAll(forgotten);
    all.putAll(values);
    return new Settings(all, Set.of());
  }

  /** Returns what a model remembers of these: no word in the clear, and no code of the caller's. */
  public Settings remembered(FeatureExtractor extractor) {
    Settings kept =
        with(Option.DIGESTS, words().digestsFor(extractor)).with(Option.EXCLUDED_WORDS, null);
    for (Option<?> option : OWN_CODE) {
      if (get(option).filter(value -> !BuiltIns.has(value)).isPresent()) {
        kept = kept.without(option, true);
      }
    }
    return kept;
  }

  public Learner learner() {
    Learner learner = get(Option.LEARNER).orElse(Learner.svm());
    return get(Option.FEATURES_PER_CLASSIFIER).map(learner::onBestFeatures).orElse(learner);
  }

  /** Returns the weighting that was set, or else the one that suits the learner and the input. */
  public Weighting weighting(FeatureExtractor extractor) {
    Weighting usual =
        extractor instanceof ReadyVectors
            ? Weighting.unitLength()
            : get(Option.TEXT_WEIGHTING).orElse(Weighting.tfIdf());
    return get(Option.WEIGHTING)
        .orElse(learner().kind() == Learner.Kind.LOG_ODDS ? Weighting.none() : usual);
  }

  public WordFilter words() {
    return new WordFilter(
        get(Option.EXCLUDED_WORDS).orElse(List.of()),
        get(Option.DIGESTS).orElse(Set.of()),
        get(Option.WORD_FILTER).orElse(null));
  }

  public List<String> retired() {
    return get(Option.RETIRED_TAGS).orElse(List.of());
  }

  public boolean isOn(Option<Boolean> option) {
    return get(option).orElse(false);
  }

  public long seed() {
    return get(Option.SEED).orElse(1L);
  }
}
