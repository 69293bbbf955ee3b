package dev.folktag.classifiers;

import dev.folktag.classifiers.input.Coverage;
import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.rank.Ranker;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.features.FeatureRow;
import java.util.ArrayList;
import java.util.List;

/** One thread's buffers for asking a model about one document after another. */
final class Session {
  private final ModelParts parts;
  private final List<String> tags;
  private final Extraction extraction;
  private final Ranker ranker;

  Session(ModelParts parts) {
    this.parts = parts;
    tags = parts.stage().tree().tags();
    extraction = parts.features().newExtraction();
    ranker = new Ranker(parts.stage(), parts.calibration().calibrator());
  }

  private FeatureRow weigh(Document document) {
    FeatureRow row = extraction.count(document);
    row.weight(parts.features().weights());
    return row;
  }

  Tagging choose(Document document, Chooser chooser) {
    FeatureRow row = weigh(document);
    Coverage coverage = extraction.coverage();
    List<ScoredTag> chosen = new ArrayList<>();
    ranker.rank(row, coverage, chooser.into(chosen, tags));
    return new Tagging(chosen, coverage.share());
  }

  Explanation explain(Document document, int tag) {
    FeatureRow row = weigh(document);
    double[] found = {0};
    ranker.rank(
        row,
        extraction.coverage(),
        (ranked, probability) -> {
          found[0] = probability;
          return ranked != tag;
        });
    WordWeights words = new WordWeights(parts, document, tag);
    for (int i = 0; i < row.size(); i++) {
      words.add(row.feature(i), row.value(i));
    }
    return new Explanation(
        tags.get(tag), found[0], parts.stage().names().isMentioned(tag, row), words.sorted());
  }

  float[] nodeScores(Document document) {
    NodeScores scores = new NodeScores(parts.stage().trees().get(0));
    scores.load(weigh(document));
    float[] all = new float[scores.tree().size()];
    for (int node = 0; node < all.length; node++) {
      all[node] = node == Hierarchy.ROOT ? Float.POSITIVE_INFINITY : scores.score(node);
    }
    return all;
  }
}
