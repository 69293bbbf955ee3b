package dev.folktag.eval;

import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers an {@link Evaluation} from one document at a time. */
final class EvaluationTally {
  private final Map<String, TagCounts> known = new LinkedHashMap<>();
  private final Map<String, TagCounts> unknown = new LinkedHashMap<>();
  private final Tagger tagger;
  private final Propensities propensities;
  private final RankingTally ranking = new RankingTally(Evaluation.RANKED);
  private final CalibrationTally calibration = new CalibrationTally();
  private long documents;
  private long untagged;

  EvaluationTally(Tagger tagger, Propensities propensities) {
    this.tagger = tagger;
    this.propensities = propensities;
    tagger
        .tags()
        .forEach(
            tag ->
                known.putIfAbsent(
                    tagger.tagKey(tag), new TagCounts(tag, propensities.weight(tag))));
  }

  void add(List<String> trueTags, List<ScoredTag> chosen, List<ScoredTag> ranked) {
    documents++;
    untagged += trueTags.isEmpty() ? 1 : 0;

    Set<TagCounts> truth = new HashSet<>();
    trueTags.forEach(tag -> truth.add(countsOfTrue(tag)));
    truth.forEach(tag -> tag.positives++);

    Set<TagCounts> given = new HashSet<>();
    chosen.forEach(tag -> given.add(countsOfGiven(tag)));
    for (TagCounts tag : given) {
      tag.given++;
      tag.right += truth.contains(tag) ? 1 : 0;
    }

    double[] trueWeights = truth.stream().mapToDouble(tag -> tag.weight).toArray();
    double[] rankedWeights = new double[Math.min(ranked.size(), Evaluation.RANKED)];
    for (int rank = 0; rank < rankedWeights.length; rank++) {
      TagCounts tag = countsOfGiven(ranked.get(rank));
      boolean hit = truth.remove(tag); // so that a tag ranked twice is right once
      rankedWeights[rank] = hit ? tag.weight : 0;
      calibration.add(ranked.get(rank).probability(), hit);
    }
    ranking.add(rankedWeights, trueWeights);
  }

  long documents() {
    return documents;
  }

  Evaluation result() {
    return new Evaluation(
        documents,
        untagged,
        decisions(known),
        decisions(unknown),
        ranking.result(),
        calibration.summary(),
        calibration.reliability());
  }

  private TagCounts countsOfTrue(String tag) {
    String key = tagger.tagKey(tag);
    TagCounts counts = known.get(key);
    return counts != null
        ? counts
        : unknown.computeIfAbsent(key, k -> new TagCounts(tag, propensities.weight(tag)));
  }

  private TagCounts countsOfGiven(ScoredTag tag) {
    TagCounts counts = known.get(tagger.tagKey(tag.tag()));
    if (counts == null) {
      throw new IllegalArgumentException(
          "the tagger gave \"" + tag.tag() + "\", which its tags() does not list");
    }
    return counts;
  }

  private Decisions decisions(Map<String, TagCounts> tags) {
    Map<String, Confusion> byTag = new LinkedHashMap<>();
    tags.values().forEach(tag -> byTag.put(tag.name, tag.confusion(documents)));
    return new Decisions(byTag);
  }

  private static final class TagCounts {
    final String name;
    final double weight;
    long positives;
    long given;
    long right;

    TagCounts(String name, double weight) {
      this.weight = weight;
      this.name = name;
    }

    Confusion confusion(long documents) {
      long wrong = given - right;
      return new Confusion(right, wrong, positives - right, documents - positives - wrong);
    }
  }
}
