package dev.folktag.cli.measure;

import static java.util.stream.Collectors.toSet;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.names.TagNames;
import dev.folktag.eval.Confusion;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Deals a fold's documents into batches, for testing a micro average. Whole folds would give too
 * few pairs: with four, Wilcoxon's p-value cannot fall below 0.125.
 */
final class BatchCounts {
  private static final int PER_FOLD = 10;

  private BatchCounts() {}

  /** Counts each batch's choices, less the true negatives, which no micro average uses. */
  static List<Confusion> of(List<Document> documents, List<? extends List<ScoredTag>> chosen) {
    Confusion[] batches = new Confusion[Math.min(PER_FOLD, documents.size())];
    Arrays.fill(batches, new Confusion(0, 0, 0, 0));
    for (int i = 0; i < documents.size(); i++) {
      int batch = i % batches.length;
      batches[batch] = batches[batch].plus(count(documents.get(i), chosen.get(i)));
    }
    return List.of(batches);
  }

  private static Confusion count(Document document, List<ScoredTag> chosen) {
    Set<String> truth = document.tags().stream().map(TagNames::key).collect(toSet());
    long right = chosen.stream().filter(tag -> truth.contains(TagNames.key(tag.tag()))).count();
    return new Confusion(right, chosen.size() - right, truth.size() - right, 0);
  }
}
