package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.classifiers.model.TagStatistics;

/**
 * How much of the tag's name the document has. If all: the name's length, its weight in the
 * document, and how telling a mention has been. If not: how often the tag came without one.
 */
final class NameMatch implements Signal {
  @Override
  public int width() {
    return 5;
  }

  @Override
  public void measure(Candidates candidates, Evidence out) {
    TagNameIndex names = candidates.layer().names();
    TagStatistics statistics = candidates.layer().statistics();
    for (int place = 0; place < candidates.size(); place++) {
      int tag = candidates.tag(place);
      out.set(place, 0, candidates.nameShare(place));
      if (candidates.nameShare(place) == 1) {
        out.set(place, 1, 1 - 1f / names.length(tag));
        out.set(place, 2, names.prominence(tag, candidates.document().row()));
        out.set(place, 3, statistics.logOddsIfMentioned()[tag]);
      } else if (names.length(tag) > 0) {
        out.set(place, 4, statistics.logShareUnmentioned()[tag]);
      }
    }
  }
}
