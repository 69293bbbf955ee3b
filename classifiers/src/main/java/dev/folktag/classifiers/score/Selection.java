package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.core.ScoredTag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Which ranked tags one call returns: a policy and a query, with tags as the model spells them.
 *
 * @param thresholds the tags that have their own
 * @param lowest the lowest threshold of any tag
 * @param given the tags known to apply
 */
public record Selection(
    double threshold,
    Map<String, Double> thresholds,
    double lowest,
    int most,
    Predicate<String> allowed,
    List<TagDirectory.Entry> given) {
  /** Ignores thresholds of tags that the model lacks, so that a policy outlives a retraining. */
  public static Selection of(Model model) {
    double threshold = model.threshold();
    Map<String, Double> thresholds = new HashMap<>();
    for (Map.Entry<String, Double> own : model.selection().thresholds().entrySet()) {
      model.tags().find(own.getKey()).ifPresent(tag -> thresholds.put(tag.name(), own.getValue()));
    }
    double lowest = thresholds.values().stream().reduce(threshold, Math::min);
    return new Selection(
        threshold, thresholds, lowest, model.selection().most(), tag -> true, List.of());
  }

  /** Returns the selection of the best {@code k} tags, however improbable. */
  public static Selection top(int k) {
    return new Selection(0, Map.of(), 0, k, tag -> true, List.of());
  }

  /** Returns this selection for a query, whose test allows at most {@code count} tags. */
  public Selection among(Predicate<String> test, int count, List<TagDirectory.Entry> known) {
    return new Selection(threshold, thresholds, lowest, Math.min(most, count), test, known);
  }

  int[] givenIn(int layer) {
    return given.isEmpty()
        ? new int[0]
        : given.stream()
            .filter(tag -> tag.layer() == layer)
            .mapToInt(TagDirectory.Entry::number)
            .toArray();
  }

  /** Returns a visitor that puts the tags it chooses into a list, which it keeps best first. */
  Ranker.Visitor into(List<ScoredTag> chosen, List<String> names) {
    return new Ranker.Visitor() {
      @Override
      public boolean wants(double probability) {
        return probability >= lowest
            && (chosen.size() < most
                || (most > 0 && probability > chosen.get(most - 1).probability()));
      }

      @Override
      public boolean visit(int tag, double probability) {
        String name = names.get(tag);
        double least = thresholds.isEmpty() ? threshold : thresholds.getOrDefault(name, threshold);
        if (wants(probability) && probability >= least && !name.isEmpty() && allowed.test(name)) {
          int at = chosen.size();
          while (at > 0 && chosen.get(at - 1).probability() < probability) {
            at--;
          }
          chosen.add(at, new ScoredTag(name, probability));
          if (chosen.size() > most) {
            chosen.remove(most);
          }
        }
        return wants(probability);
      }
    };
  }
}
