package dev.folktag.classifiers;

import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.Document;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds up features' weights for a tag, under the words that a reader would know them by. */
final class WordWeights {
  private final ModelParts parts;
  private final List<NodeScores> trees;
  private final int tag;
  private final UnaryOperator<String> spelling;
  private final Map<String, Double> sums = new LinkedHashMap<>();

  /** Takes each tree's scores, with the document loaded. */
  WordWeights(ModelParts parts, List<NodeScores> trees, Document document, int tag) {
    this.trees = trees;
    this.parts = parts;
    this.tag = tag;
    spelling = parts.features().extractor().spelling(document);
  }

  void add(int feature, double value) {
    double weight = 0;
    for (NodeScores tree : trees) {
      weight += value * tree.pathWeight(feature, tag) / trees.size();
    }
    if (weight != 0) {
      sums.merge(spelling.apply(parts.features().vocabulary().name(feature)), weight, Double::sum);
    }
  }

  /** Returns the words, heaviest first. */
  List<WeightedWord> sorted() {
    return heaviestFirst(weight -> true).toList();
  }

  /** Returns up to so many of the words that speak for the tag, heaviest first. */
  List<WeightedWord> strongest(int count) {
    double[] weights = sums.values().stream().mapToDouble(Double::doubleValue).sorted().toArray();
    double least = count > 0 && count < weights.length ? weights[weights.length - count] : 0;
    return heaviestFirst(weight -> weight > 0 && weight >= least).limit(count).toList();
  }

  private Stream<WeightedWord> heaviestFirst(DoublePredicate wanted) {
    return sums.entrySet().stream()
        .filter(sum -> wanted.test(sum.getValue()))
        .map(sum -> new WeightedWord(sum.getKey(), sum.getValue()))
        .sorted(Comparator.comparingDouble(WeightedWord::weight).reversed());
  }
}
