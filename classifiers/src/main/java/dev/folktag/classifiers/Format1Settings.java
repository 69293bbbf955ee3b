package dev.folktag.classifiers;

import static dev.folktag.classifiers.SettingsSection.parse;

import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.input.ReadyVectors;
import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Recovers the settings of a format 1 file, which only describes them for people. */
final class Format1Settings {
  /** How many documents the rarest feature is taken to be in, at most. */
  private static final int MOST_FREQUENT = 10_000;

  private Format1Settings() {}

  static Settings of(ModelInfo info, ModelParts base) {
    Map<String, String> text = info.settings();
    String described = text.getOrDefault("learner", "");
    Matcher best = BuiltIns.ON_BEST_FEATURES.matcher(described);
    boolean limited = best.matches();
    Learner learner = BuiltIns.learner(limited ? best.group(1) : described);
    Weighting weighting = weighting(base.features(), info.documents());
    Set<Setting> lost = EnumSet.noneOf(Setting.class);
    if (learner == null) {
      lost.add(Setting.LEARNER);
    }
    if (weighting == null) {
      lost.add(Setting.WEIGHTING);
    }
    Weighting usual =
        learner != null && learner.kind() == Learner.Kind.LOG_ODDS
            ? Weighting.none()
            : base.features().extractor() instanceof ReadyVectors
                ? Weighting.unitLength()
                : Weighting.tfIdf();
    // The file has the tree's shape, not its method. A default model is flat only while it is
    // small.
    boolean flat = "flat".equals(text.get("hierarchy")) && base.scoring() != Scoring.CALIBRATED;
    return new Settings(
        learner,
        limited ? parse(best.group(2), SettingsSection::count) : null,
        usual.equals(weighting) ? null : weighting,
        null,
        flat ? HierarchyMethod.flat() : null,
        parse(
            text.getOrDefault("minDocumentFrequency", "").replace("automatic", ""),
            SettingsSection::count),
        parse(text.getOrDefault("halfLife", "").replace("none", ""), SettingsSection::period),
        Boolean.valueOf(text.get("highEffort")),
        Boolean.valueOf(text.get("untaggedAsNegatives")),
        parse(text.getOrDefault("seed", ""), Long::valueOf),
        WordFilter.of(Set.of()),
        List.of(),
        Set.copyOf(lost));
  }

  /** Finds the weighting that gives the greatest factor, a rare feature's, to the bit. */
  private static @Nullable Weighting weighting(FeatureSpace space, int documents) {
    float[] factors = space.weights().factors();
    int rarest =
        IntStream.range(0, factors.length)
            .reduce((a, b) -> factors[b] > factors[a] ? b : a)
            .orElse(-1);
    if (rarest < 0) {
      return null;
    }
    double emphasis = space.extractor().emphasis(space.vocabulary().name(rarest));
    int[] frequencies = IntStream.rangeClosed(0, Math.min(documents, MOST_FREQUENT)).toArray();
    for (Weighting weighting :
        List.of(
            Weighting.tfIdf(), Weighting.plainTfIdf(), Weighting.none(), Weighting.unitLength())) {
      FeatureWeights all = FeatureWeights.fit(weighting, frequencies, documents, id -> emphasis);
      if (all.scaling() == space.weights().scaling()
          && IntStream.of(frequencies).anyMatch(n -> all.factors()[n] == factors[rarest])) {
        return weighting;
      }
    }
    return null;
  }
}
