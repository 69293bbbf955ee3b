package dev.folktag.classifiers;

import dev.folktag.classifiers.rank.Ranker;
import dev.folktag.core.ScoredTag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A policy and a query in one model's terms: numbers, and tags as it spells them.
 *
 * @param thresholds the tags that have their own
 * @param lowest the lowest threshold of any tag
 */
record Chooser(
    double threshold,
    Map<String, Double> thresholds,
    double lowest,
    int most,
    Predicate<String> allowed) {
  static Chooser top(int k) {
    return new Chooser(0, Map.of(), 0, Policy.top(k).most(), tag -> true);
  }

  /** Ignores thresholds of tags that the model lacks, so that a policy outlives a retraining. */
  static Chooser of(Policy policy, Layers layers) {
    double threshold = policy.threshold(layers.base());
    Map<String, Double> thresholds = new HashMap<>();
    policy
        .thresholds()
        .forEach(
            (name, own) -> layers.find(name).ifPresent(tag -> thresholds.put(tag.name(), own)));
    double lowest = thresholds.values().stream().reduce(threshold, Math::min);
    return new Chooser(threshold, thresholds, lowest, policy.most(), tag -> true);
  }

  Chooser restrictedTo(TagQuery query, Layers layers) {
    Set<String> denied = layers.spell(query.except);
    denied.addAll(layers.spell(query.given));
    Predicate<String> test = query.test.and(tag -> !denied.contains(tag));
    if (query.only == null) {
      return new Chooser(threshold, thresholds, lowest, most, test);
    }
    Set<String> only = layers.spell(query.only);
    only.removeIf(test.negate());
    return new Chooser(threshold, thresholds, lowest, Math.min(most, only.size()), only::contains);
  }

  /** Returns a visitor that adds the tags it chooses to a list. */
  Ranker.Visitor into(List<ScoredTag> chosen, List<String> names) {
    return (tag, probability) -> {
      String name = names.get(tag);
      if (chosen.size() < most
          && !name.isEmpty()
          && probability
              >= (thresholds.isEmpty() ? threshold : thresholds.getOrDefault(name, threshold))
          && allowed.test(name)) {
        chosen.add(new ScoredTag(name, probability));
      }
      return probability >= lowest && chosen.size() < most;
    };
  }
}
