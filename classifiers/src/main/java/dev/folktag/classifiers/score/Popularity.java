package dev.folktag.classifiers.score;

/** The logarithm of how many training documents had the tag. */
final class Popularity implements Signal {
  @Override
  public void measure(Candidates candidates, Evidence out) {
    for (int place = 0; place < candidates.size(); place++) {
      out.set(place, 0, candidates.layer().statistics().logUses()[candidates.tag(place)]);
    }
  }
}
