package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.Constant;

/** By how much a margin is unusually high. Such margins are too rare for the network to learn. */
final class HighMargin implements Signal {
  @Override
  public void measure(Candidates candidates, Evidence out) {
    float high = candidates.constant(Constant.HIGH_MARGIN);
    for (int place = 0; place < candidates.size(); place++) {
      float excess = candidates.margin(place, false) - high;
      if (excess > 0) {
        out.set(place, 0, Math.min(0.5f, excess));
      }
    }
  }
}
