package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.features.DocumentFeatures.Role;
import dev.folktag.classifiers.features.Rarities;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.score.CalibratedRanker;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Runs held-out documents through a draft as if they were new. A word that was kept only thanks to
 * them counts as unknown, as a new document's would.
 */
final class Examiner {
  private static final int DOCUMENTS_PER_TASK = 256;

  private final Layer draft;
  private final Dataset held;
  private final int[] rows;
  private final BitSet words;
  private final boolean[] known;
  private final Rarities rarities;

  Examiner(TrainingSet set, Layer draft, Dataset held, int[] rows) {
    this.draft = draft;
    this.held = held;
    this.rows = rows;
    words = set.frequencies().words();
    int[] frequencies = set.frequencies().counts();
    int[] here = held.counts().select(rows).columnSizes();
    known = new boolean[here.length];
    for (int feature = 0; feature < known.length; feature++) {
      frequencies[feature] -= here[feature];
      known[feature] = frequencies[feature] >= set.floor();
    }
    // An unknown word's rarity grows with the corpus, so that one is the final model's.
    rarities =
        new Rarities(
            Rarities.of(frequencies, set.documents() - rows.length).eighths(),
            set.space().rarities().unknown());
    SparseMatrix names = draft.names().words();
    for (int tag = 0; tag < names.rowCount(); tag++) {
      for (int i = names.start(tag); draft.statistics().isUsed(tag) && i < names.end(tag); i++) {
        known[names.columns()[i]] = true;
      }
    }
  }

  /** Takes the weight of each row, and the date after which the draft has seen nothing. */
  List<Trial> trials(float[] weights, long laterThan, Workers workers) {
    return workers
        .mapRanges(
            rows.length,
            DOCUMENTS_PER_TASK,
            (from, to) -> {
              CalibratedRanker ranker = new CalibratedRanker(draft);
              DocumentFeatures features = new DocumentFeatures(rarities);
              return Arrays.stream(rows, from, to)
                  .mapToObj(
                      row ->
                          trial(
                              row, ranker.observe(recount(row, features)), weights[row], laterThan))
                  .toList();
            })
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private Trial trial(int row, CalibratedRanker.Observation seen, float weight, long laterThan) {
    SparseMatrix labels = held.labels();
    boolean[] right = new boolean[seen.tags().length];
    for (int place = 0; place < right.length; place++) {
      right[place] = labels.contains(row, seen.tags()[place]);
    }
    int[] tags =
        Arrays.stream(labels.columns(), labels.start(row), labels.end(row))
            .filter(draft.statistics()::isUsed)
            .toArray();
    DocumentFacts facts = held.facts().get(row);
    return new Trial(
        seen,
        right,
        tags,
        weight * RowWeights.asEvidence(facts.repeats()),
        facts.firstSeen() > laterThan ? facts.firstSeen() : Trial.ANY_TIME);
  }

  /** Counts a row as extraction would count its document under the draft's vocabulary. */
  private DocumentFeatures recount(int row, DocumentFeatures features) {
    SparseMatrix counts = held.counts();
    DocumentFacts facts = held.facts().get(row);
    features.clear();
    for (int i = counts.start(row); i < counts.end(row); i++) {
      int feature = counts.columns()[i];
      Role role = facts.words() > 0 && words.get(feature) ? Role.WORD : Role.OTHER;
      features.add(known[feature] ? feature : Vocabulary.UNKNOWN, counts.values()[i], role);
    }
    features.add(Vocabulary.UNKNOWN, Math.max(0, facts.words() - features.words()), Role.WORD);
    draft.features().weigh(features.row(), facts.squares());
    return features;
  }
}
