package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.TagStatistics;
import dev.folktag.core.features.SparseMatrix;

/** How often the likeliest other candidates come with the tag: on average, and at best. */
final class Companions implements Signal {
  private final TagStatistics statistics;

  // By tag. Only the candidates' entries are reset and read, which is faster than testing for them.
  private final float[] support;

  /** As the bits of a float, of which the larger is found faster. */
  private final int[] bestSupport;

  Companions(Layer layer) {
    statistics = layer.statistics();
    support = new float[layer.tags().size()];
    bestSupport = new int[support.length];
  }

  @Override
  public int width() {
    return 2;
  }

  @Override
  public void measure(Candidates candidates, Evidence out) {
    for (int place = 0; place < candidates.size(); place++) {
      support[candidates.tag(place)] = 0;
      bestSupport[candidates.tag(place)] = 0;
    }
    int supporters = Math.min(candidates.size(), (int) candidates.constant(Constant.SUPPORTERS));
    float total = 0;
    for (int place = 0; place < supporters; place++) {
      total += candidates.roughChance(place);
      lendSupport(candidates.tag(place), candidates.roughChance(place));
    }
    for (int place = 0; place < candidates.size(); place++) {
      int tag = candidates.tag(place);
      float others =
          place < supporters ? Math.max(0, total - candidates.roughChance(place)) : total;
      support[tag] /= others + 0.01f;
      out.set(place, 0, Signal.root(support[tag]));
      out.set(place, 1, Float.intBitsToFloat(bestSupport[tag]));
    }
  }

  /** Returns how often a candidate just measured comes with the likeliest others, on average. */
  float meanSupport(int tag) {
    return support[tag];
  }

  private void lendSupport(int tag, float chance) {
    SparseMatrix companions = statistics.companions();
    float scale = chance / (statistics.counts().uses()[tag] + 2f);
    for (int i = companions.start(tag), end = companions.end(tag); i < end; i++) {
      int other = companions.columns()[i];
      float lent = scale * companions.values()[i];
      support[other] += lent;
      bestSupport[other] = Math.max(bestSupport[other], Float.floatToRawIntBits(lent));
    }
  }
}
