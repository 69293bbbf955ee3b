package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.input.CountedCorpus;
import dev.folktag.classifiers.input.Coverage;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.input.Rarities;
import dev.folktag.classifiers.input.RowWeights;
import dev.folktag.classifiers.rank.Evidence;
import dev.folktag.classifiers.rank.FirstStage;
import dev.folktag.classifiers.rank.Shortlist;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Shows a draft its held-out documents as if they were new: without the words only they brought.
 */
public final class Examiner {
  private static final int DOCUMENTS_PER_TASK = 256;

  private final CountedCorpus corpus;
  private final FeatureWeights weights;
  private final FirstStage draft;
  private final int[] heldOut;
  private final float[] rowWeights;
  private final long laterThan;
  private final boolean[] known;
  private final Rarities rarities;
  private final float unknownRarity;

  public Examiner(
      CountedCorpus corpus,
      int floor,
      FeatureSpace features,
      FirstStage draft,
      int[] heldOut,
      float[] rowWeights,
      long laterThan) {
    this.laterThan = laterThan;
    this.rowWeights = rowWeights;
    this.corpus = corpus;
    this.weights = features.weights();
    this.draft = draft;
    this.heldOut = heldOut;
    int[] frequencies = corpus.frequencies().clone();
    int[] here = corpus.counts().select(heldOut).columnSizes();
    known = new boolean[here.length];
    for (int feature = 0; feature < known.length; feature++) {
      frequencies[feature] -= here[feature];
      known[feature] = frequencies[feature] >= floor;
    }
    rarities = Rarities.of(frequencies, corpus.documents() - heldOut.length);
    // Rarities grow with the corpus for unknown words alone, so those take the model's own.
    unknownRarity = features.rarities().unknown();
    SparseMatrix names = draft.names().words();
    for (int tag = 0; tag < names.rowCount(); tag++) {
      for (int i = names.start(tag); draft.statistics().isUsed(tag) && i < names.end(tag); i++) {
        known[names.columns()[i]] = true;
      }
    }
  }

  public List<Trial> trials(Workers workers) {
    return workers.mapRanges(heldOut.length, DOCUMENTS_PER_TASK, this::trials).stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<Trial> trials(int from, int to) {
    Shortlist shortlist = new Shortlist(draft);
    Evidence evidence = new Evidence(shortlist);
    FeatureRow row = new FeatureRow();
    List<Trial> trials = new ArrayList<>();
    for (int i = from; i < to; i++) {
      trials.add(trial(heldOut[i], row, shortlist, evidence));
    }
    return trials;
  }

  private Trial trial(int document, FeatureRow row, Shortlist shortlist, Evidence evidence) {
    Coverage coverage = load(document, row);
    SparseMatrix labels = corpus.labels();
    int[] tags =
        Arrays.stream(labels.columns(), labels.start(document), labels.end(document))
            .filter(draft.statistics()::isUsed)
            .toArray();
    long seen = corpus.facts().firstSeen()[document];
    long date = seen > laterThan ? seen : Trial.ANY_TIME;
    float weight = rowWeights[document] * RowWeights.asEvidence(corpus.facts().repeats()[document]);
    if (row.size() == 0) {
      return new Trial(new float[0], new int[0], new boolean[0], tags, coverage, weight, date);
    }
    shortlist.load(row);
    int[] shortlisted = new int[shortlist.size()];
    boolean[] right = new boolean[shortlisted.length];
    for (int place = 0; place < right.length; place++) {
      shortlisted[place] = shortlist.tag(place);
      right[place] = labels.contains(document, shortlisted[place]);
    }
    float[] rows = Arrays.copyOf(evidence.gather(row, coverage), right.length * Evidence.WIDTH);
    return new Trial(rows, shortlisted, right, tags, coverage, weight, date);
  }

  private Coverage load(int document, FeatureRow row) {
    SparseMatrix counts = corpus.counts();
    int words = corpus.facts().words()[document];
    float covered = 0;
    float surprise = 0;
    row.clear();
    for (int i = counts.start(document); i < counts.end(document); i++) {
      int feature = counts.columns()[i];
      if (known[feature]) {
        row.add(feature, counts.values()[i]);
        float times = words == 0 ? 1 : corpus.wordIds().get(feature) ? counts.values()[i] : 0;
        covered += times;
        surprise += times * rarities.of(feature);
      }
    }
    row.weight(weights);
    float total =
        words == 0 ? counts.end(document) - counts.start(document) : Math.max(words, covered);
    return new Coverage(covered, total, surprise + (total - covered) * unknownRarity);
  }
}
