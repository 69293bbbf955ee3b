package dev.folktag.classifiers.score;

/** Whether the document has every word of the tag's name. */
final class Mention implements Signal {
  @Override
  public void measure(Candidates candidates, Evidence out) {
    for (int place = 0; place < candidates.size(); place++) {
      out.set(place, 0, candidates.nameShare(place) == 1 ? 1 : 0);
    }
  }
}
