package dev.folktag.weblog.learn;

import dev.folktag.classifiers.Candidate;
import dev.folktag.classifiers.TagModel;
import dev.folktag.eval.promotion.Verdict;
import dev.folktag.weblog.store.LearningSettings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What came of a training, in words for its owner. */
final class TrainingMessages {
  private TrainingMessages() {}

  static String choice(List<Candidate> candidates) {
    Map<Candidate.Verdict, Long> counts =
        candidates.stream()
            .collect(
                Collectors.groupingBy(Candidate::verdict, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .map(
            count ->
                String.format(
                    Locale.ROOT,
                    "%s %,d",
                    count.getKey().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    count.getValue()))
        .collect(Collectors.joining(", ", "Categories: ", "."));
  }

  static String noTags(List<Candidate> candidates, LearningSettings settings) {
    if (candidates.isEmpty()) {
      return "There is nothing to learn from: too few articles have a category from their author.";
    }
    return String.format(
        Locale.ROOT,
        "No category makes a good tag yet. One must be used by %d or more sites, on a few dozen"
            + " articles that can be told from the rest. %s",
        settings.minSites(),
        choice(candidates));
  }

  static String refused(Verdict verdict) {
    return "Kept the old model, since " + String.join("; and ", verdict.reasons()) + ".";
  }

  static String adopted(TagModel model, Optional<Verdict> verdict) {
    return String.format(
            Locale.ROOT,
            "Adopted a model of %,d %s, learned from %,d articles.",
            model.tags().size(),
            model.tags().size() == 1 ? "tag" : "tags",
            model.info().documents())
        + verdict.map(TrainingMessages::comparison).orElse("");
  }

  private static String comparison(Verdict verdict) {
    return String.format(
        Locale.ROOT,
        " On %,d held-out articles its micro-F1 is %.1f%%, and the old model's %.1f%%.",
        verdict.documents(),
        100 * verdict.candidate().microF1(),
        100 * verdict.current().orElseThrow().microF1());
  }
}
