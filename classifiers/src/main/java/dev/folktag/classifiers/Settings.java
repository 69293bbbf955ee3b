package dev.folktag.classifiers;

import static dev.folktag.classifiers.Setting.EXCLUDED_WORDS;
import static dev.folktag.classifiers.Setting.FEATURES_PER_CLASSIFIER;
import static dev.folktag.classifiers.Setting.HALF_LIFE;
import static dev.folktag.classifiers.Setting.HIERARCHY;
import static dev.folktag.classifiers.Setting.LEARNER;
import static dev.folktag.classifiers.Setting.MIN_DOCUMENT_FREQUENCY;
import static dev.folktag.classifiers.Setting.RETIRED_TAGS;
import static dev.folktag.classifiers.Setting.WEIGHTING;
import static dev.folktag.classifiers.Setting.WORD_FILTER;
import static java.util.stream.Collectors.joining;

import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.Weighting;
import dev.folktag.hierarchy.HierarchyMethod;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The options that only training needs, as a builder gives them or a model remembers them. Null is
 * not set. Those that tagging needs too, such as the extractor, are in {@link ModelContent}.
 *
 * @param textWeighting a preset's weighting, which is only for an SVM that reads text
 * @param retired tags not to learn again
 * @param lost the options that were the caller's own code, which no file can hold
 */
record Settings(
    @Nullable Learner learner,
    @Nullable Integer featuresPerClassifier,
    @Nullable Weighting weighting,
    @Nullable Weighting textWeighting,
    @Nullable HierarchyMethod hierarchy,
    @Nullable Integer minDocumentFrequency,
    @Nullable Duration halfLife,
    @Nullable Boolean highEffort,
    @Nullable Boolean untaggedAsNegatives,
    @Nullable Long seed,
    WordFilter words,
    List<String> retired,
    Set<Setting> lost) {

  /**
   * Returns these settings, with a model's for those that are not set. Excluded words add up.
   *
   * @throws FolktagException if one that the model lost is neither set nor forgotten
   */
  Settings over(Settings model, Set<Setting> forgotten) {
    Set<Setting> kept = EnumSet.allOf(Setting.class);
    kept.removeAll(forgotten);
    String missing =
        kept.stream()
            .filter(option -> model.lost.contains(option) && !hasCodeFor(option))
            .map(option -> option.inWords)
            .collect(joining(" and "));
    if (!missing.isEmpty()) {
      throw new FolktagException(
          "the model was trained with your own "
              + missing
              + ", which it cannot store; give that again, or give another, or forget it");
    }
    return new Settings(
        or(learner, kept.contains(LEARNER) ? model.learner : null),
        or(
            featuresPerClassifier,
            kept.contains(FEATURES_PER_CLASSIFIER) ? model.featuresPerClassifier : null),
        or(weighting, kept.contains(WEIGHTING) ? model.weighting : null),
        or(textWeighting, kept.contains(WEIGHTING) ? model.textWeighting : null),
        or(hierarchy, kept.contains(HIERARCHY) ? model.hierarchy : null),
        or(
            minDocumentFrequency,
            kept.contains(MIN_DOCUMENT_FREQUENCY) ? model.minDocumentFrequency : null),
        or(halfLife, kept.contains(HALF_LIFE) ? model.halfLife : null),
        or(highEffort, model.highEffort),
        or(untaggedAsNegatives, model.untaggedAsNegatives),
        or(seed, model.seed),
        kept.contains(EXCLUDED_WORDS) ? words.plus(model.words.digests()) : words,
        kept.contains(RETIRED_TAGS) ? model.retired : retired,
        lost);
  }

  /** Returns what a model remembers of these: no word in the clear, and no code of the caller's. */
  Settings remembered(FeatureExtractor extractor) {
    Set<Setting> own = EnumSet.noneOf(Setting.class);
    if (learner != null && !BuiltIns.has(learner)) {
      own.add(LEARNER);
    }
    if (weighting != null && !BuiltIns.WEIGHTINGS.containsValue(weighting)) {
      own.add(WEIGHTING);
    }
    if (hierarchy != null && !BuiltIns.has(hierarchy)) {
      own.add(HIERARCHY);
    }
    if (words.keep() != null) {
      own.add(WORD_FILTER);
    }
    return new Settings(
        own.contains(LEARNER) ? null : learner,
        featuresPerClassifier,
        own.contains(WEIGHTING) ? null : weighting,
        textWeighting,
        own.contains(HIERARCHY) ? null : hierarchy,
        minDocumentFrequency,
        halfLife,
        highEffort,
        untaggedAsNegatives,
        seed,
        WordFilter.of(words.digestsFor(extractor)),
        retired,
        Set.copyOf(own));
  }

  /** Returns these with other things kept out. */
  Settings keepingOut(WordFilter words, List<String> retired, Set<Setting> lost) {
    return new Settings(
        learner,
        featuresPerClassifier,
        weighting,
        textWeighting,
        hierarchy,
        minDocumentFrequency,
        halfLife,
        highEffort,
        untaggedAsNegatives,
        seed,
        words,
        retired,
        Set.copyOf(lost));
  }

  Settings withRetired(List<String> tags) {
    return keepingOut(words, tags, lost);
  }

  private boolean hasCodeFor(Setting option) {
    return switch (option) {
      case LEARNER -> learner != null;
      case WEIGHTING -> weighting != null;
      case HIERARCHY -> hierarchy != null;
      case WORD_FILTER -> words.keep() != null;
      default -> false;
    };
  }

  private static <T> @Nullable T or(@Nullable T given, @Nullable T remembered) {
    return given != null ? given : remembered;
  }
}
