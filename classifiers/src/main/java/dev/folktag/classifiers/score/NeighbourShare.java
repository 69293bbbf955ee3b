package dev.folktag.classifiers.score;

/** The tag's share of the nearest training documents' vote, and how near the nearest is. */
final class NeighbourShare implements Signal {
  @Override
  public int width() {
    return 2;
  }

  @Override
  public void measure(Candidates candidates, Evidence out) {
    NeighbourVote vote = candidates.vote();
    for (int place = 0; vote != null && place < candidates.size(); place++) {
      out.set(place, 0, Signal.root(vote.shares.valueOf(candidates.tag(place))));
      out.set(place, 1, vote.closest);
    }
  }
}
