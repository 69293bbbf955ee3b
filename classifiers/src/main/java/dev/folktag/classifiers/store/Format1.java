package dev.folktag.classifiers.store;

import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.model.BuiltIns;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.Provenance;
import dev.folktag.classifiers.model.ScoringRule;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a file of format 1 leaves unsaid, or says in another way. Never change these figures. */
final class Format1 {
  static final List<String> SIGNALS =
      List.of(
          "path",
          "mention",
          "margins",
          "popularity",
          "rivals",
          "known words",
          "name",
          "companions",
          "neighbours",
          "high margin");

  static final Map<Constant, Double> CONSTANTS =
      Map.ofEntries(
          Map.entry(Constant.LEAST_BEAM, 4.0),
          Map.entry(Constant.PROMISING_COST, 1.2),
          Map.entry(Constant.TAIL_DECAY, 1.5),
          Map.entry(Constant.LEAST_MENTION_ODDS, -4.0),
          Map.entry(Constant.LEAST_COMPANY, 0.05),
          Map.entry(Constant.CHANCE_COMPANY, 0.02),
          Map.entry(Constant.SUPPORTERS, 8.0),
          Map.entry(Constant.VOTERS, 50.0),
          Map.entry(Constant.LEAST_VOTE, 0.1),
          Map.entry(Constant.HIGH_MARGIN, 0.7),
          Map.entry(Constant.BEND, 0.6),
          Map.entry(Constant.PSEUDO_WORDS, 8.0),
          Map.entry(Constant.FOREIGN_SHARE, 0.15),
          Map.entry(Constant.FALL, 0.3),
          Map.entry(Constant.NARROWEST_FALL, 0.3),
          Map.entry(Constant.F1_SHARE, 0.45));

  /** How many documents the rarest feature is taken to be in, at most. */
  private static final int MOST_FREQUENT = 10_000;

  private Format1() {}

  static float[] rule() {
    return new float[] {0.5f, 4, 1};
  }

  /** Reads how many weights each feature has, and returns where they start. */
  static int[] readStarts(SectionReader in, int features) throws IOException {
    int[] starts = new int[features + 1];
    for (int feature = 0; feature < features; feature++) {
      starts[feature + 1] = starts[feature] + in.readCount();
    }
    return starts;
  }

  /** Recovers the settings, which the file only describes for people. */
  static Settings settings(Provenance made, Layer base) {
    Map<String, String> text = made.settings();
    String described = text.getOrDefault("learner", "");
    Matcher best = BuiltIns.ON_BEST_FEATURES.matcher(described);
    boolean limited = best.matches();
    Learner learner = BuiltIns.learner(limited ? best.group(1) : described);
    String floor = text.getOrDefault("minDocumentFrequency", "automatic");
    String life = text.getOrDefault("halfLife", "none");
    // The file has the tree's shape, not its method. A default model is flat only while small.
    boolean flat = "flat".equals(text.get("hierarchy")) && base.scoring() != ScoringRule.CALIBRATED;
    try {
      Settings settings =
          Settings.NONE
              .without(Option.LEARNER, learner == null)
              .with(Option.LEARNER, learner)
              .with(Option.FEATURES_PER_CLASSIFIER, limited ? count(best.group(2)) : null)
              .with(Option.HIERARCHY, flat ? HierarchyMethod.flat() : null)
              .with(Option.MIN_DOCUMENT_FREQUENCY, floor.equals("automatic") ? null : count(floor))
              .with(
                  Option.HALF_LIFE,
                  life.equals("none") ? null : SettingsSection.positive(Duration.parse(life)))
              .with(Option.HIGH_EFFORT, Boolean.valueOf(text.get("highEffort")))
              .with(Option.UNTAGGED_AS_NEGATIVES, Boolean.valueOf(text.get("untaggedAsNegatives")))
              .with(Option.SEED, Long.valueOf(text.getOrDefault("seed", "1")));
      Weighting weighting = weighting(base.features(), made.documents());
      return settings.weighting(base.features().extractor()).equals(weighting)
          ? settings
          : settings.without(Option.WEIGHTING, weighting == null).with(Option.WEIGHTING, weighting);
    } catch (NumberFormatException | DateTimeParseException e) {
      throw SectionReader.damaged(SettingsSection.OUT_OF_RANGE);
    }
  }

  private static int count(String text) {
    return SettingsSection.positive(Integer.parseInt(text));
  }

  /** Finds which built-in weighting was used: one that can give exactly the largest factor. */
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
