package dev.folktag.classifiers;

import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.input.TextCap;
import dev.folktag.classifiers.rank.Ranker;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.internal.FeatureRow;
import java.util.ArrayList;
import java.util.List;

/** One thread's buffers for asking one layer of a model about one document after another. */
final class LayerTagger {
  private final ModelParts parts;
  private final int maxCharacters;
  private final List<String> tags;
  private final Extraction extraction;
  private final Ranker ranker;

  /** For looking inside the model, and so made only when asked for. */
  private final List<NodeScores> trees = new ArrayList<>();

  LayerTagger(ModelParts parts, int maxCharacters) {
    this.maxCharacters = maxCharacters;
    this.parts = parts;
    tags = parts.tags();
    extraction = parts.features().newExtraction();
    ranker = parts.newRanker();
  }

  private FeatureRow weigh(Document document) {
    FeatureRow row = extraction.count(TextCap.apply(document, maxCharacters));
    row.weight(parts.features().weights());
    return row;
  }

  private void rank(FeatureRow row, int[] given, Ranker.Visitor visitor) {
    if (extraction.hasContent()) {
      ranker.rank(row, extraction.coverage(), given, visitor);
    }
  }

  private List<NodeScores> scores(FeatureRow row) {
    if (trees.isEmpty()) {
      parts.stage().trees().forEach(tree -> trees.add(new NodeScores(tree)));
    }
    trees.forEach(tree -> tree.load(row));
    return trees;
  }

  Tagging choose(Document document, Chooser chooser, int[] given) {
    FeatureRow row = weigh(document);
    List<ScoredTag> chosen = new ArrayList<>();
    rank(row, given, chooser.into(chosen, tags));
    return new Tagging(chosen, extraction.coverage().share());
  }

  Explanation explain(Document document, int tag) {
    FeatureRow row = weigh(document);
    double[] found = {0};
    rank(
        row,
        new int[0],
        (ranked, probability) -> {
          found[0] = probability;
          return ranked != tag;
        });
    WordWeights words =
        new WordWeights(parts, scores(row), TextCap.apply(document, maxCharacters), tag);
    for (int i = 0; i < row.size(); i++) {
      words.add(row.feature(i), row.value(i));
    }
    return new Explanation(
        tags.get(tag), found[0], parts.stage().names().isMentioned(tag, row), words.sorted());
  }

  /** Returns the words of most weight on the way to a tag, heaviest first. */
  List<WeightedWord> strongestWords(int tag, int count) {
    WordWeights words = new WordWeights(parts, scores(new FeatureRow()), Document.of(""), tag);
    for (int feature = 0; feature < parts.features().vocabulary().size(); feature++) {
      words.add(feature, 1);
    }
    return words.strongest(count);
  }

  float[] nodeScores(Document document) {
    NodeScores scores = scores(weigh(document)).get(0);
    float[] all = new float[scores.tree().size()];
    for (int node = 0; node < all.length; node++) {
      all[node] = node == Hierarchy.ROOT ? Float.POSITIVE_INFINITY : scores.score(node);
    }
    return all;
  }
}
