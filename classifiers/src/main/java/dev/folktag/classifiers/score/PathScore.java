package dev.folktag.classifiers.score;

/** The margin that a single classifier would need to cost as much as the tag's whole path. */
final class PathScore implements Signal {
  @Override
  public void measure(Candidates candidates, Evidence out) {
    for (int place = 0; place < candidates.size(); place++) {
      out.set(place, 0, candidates.score(place));
    }
  }
}
