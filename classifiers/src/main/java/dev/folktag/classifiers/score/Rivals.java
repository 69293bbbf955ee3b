package dev.folktag.classifiers.score;

/** The best other candidate's score, the tag's place, and about how many candidates are right. */
final class Rivals implements Signal {
  @Override
  public int width() {
    return 3;
  }

  @Override
  public void measure(Candidates candidates, Evidence out) {
    float expected = 0;
    for (int place = 0; place < candidates.size(); place++) {
      expected += candidates.roughChance(place);
    }
    float best = candidates.score(0);
    float second = candidates.size() == 1 ? -1 : candidates.score(1);
    float mass = Signal.root(expected);
    for (int place = 0; place < candidates.size(); place++) {
      out.set(place, 0, place > 0 ? best : second);
      out.set(place, 1, 1 / Signal.root(1 + place));
      out.set(place, 2, mass);
    }
  }
}
