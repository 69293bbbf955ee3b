package dev.folktag.classifiers;

import dev.folktag.classifiers.rank.Ranker;
import dev.folktag.core.ScoredTag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A policy as numbers for one model.
 *
 * @param thresholds the tags that have their own, by number
 * @param lowest the lowest threshold of any tag
 */
record Chooser(double threshold, Map<Integer, Double> thresholds, double lowest, int most) {
  static Chooser top(int k) {
    if (k < 0) {
      throw new IllegalArgumentException("k must not be negative, but is " + k);
    }
    return new Chooser(0, Map.of(), 0, k);
  }

  /** Ignores thresholds of tags that the model lacks, so that a policy outlives a retraining. */
  static Chooser of(Policy policy, ModelParts parts) {
    double threshold = policy.threshold(parts);
    double lowest = threshold;
    Map<Integer, Double> thresholds = new HashMap<>();
    for (Map.Entry<String, Double> own : policy.thresholds().entrySet()) {
      int tag = parts.stage().tree().find(own.getKey());
      if (tag >= 0) {
        thresholds.put(tag, own.getValue());
        lowest = Math.min(lowest, own.getValue());
      }
    }
    return new Chooser(threshold, thresholds, lowest, policy.most());
  }

  /** Returns a visitor that adds the tags it chooses to a list. */
  Ranker.Visitor into(List<ScoredTag> chosen, List<String> names) {
    return (tag, probability) -> {
      double needed = thresholds.isEmpty() ? threshold : thresholds.getOrDefault(tag, threshold);
      if (probability >= needed && chosen.size() < most) {
        chosen.add(new ScoredTag(names.get(tag), probability));
      }
      return probability >= lowest && chosen.size() < most;
    };
  }
}
