package dev.folktag.core.rules;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Reads a tagger's rankings only as deep as each document needs, so that a long list of rules costs
 * little. Each round is one batch, of the documents that the last left unfinished.
 *
 * @param shown the name to show for each tag that is not blocked
 * @param hidden how many places of a ranking blocks and aliases can take up
 */
record RankingReader(Tagger tagger, Map<String, String> shown, int hidden) {
  private static final int SPARE_PLACES = 4;
  private static final int GROWTH = 4;

  /** The tags wanted of one document, none of which is less probable than {@code floor}. */
  record Selection(double floor, Predicate<ScoredTag> wanted) {
    static final Selection ALL = new Selection(0, tag -> true);
  }

  /** Returns up to {@code most} tags a document, where {@code expected} will usually do. */
  List<List<ScoredTag>> read(
      List<Document> documents, List<Selection> selections, int most, int expected) {
    List<List<ScoredTag>> results =
        new ArrayList<>(Collections.nCopies(documents.size(), List.of()));
    List<Integer> open = IntStream.range(0, documents.size()).boxed().toList();
    long depth = (long) expected + Math.min(hidden, SPARE_PLACES);
    for (; !open.isEmpty(); depth *= GROWTH) {
      int k = (int) Math.min(depth, Integer.MAX_VALUE);
      var rankings = tagger.rankAll(open.stream().map(documents::get).toList(), k);
      List<Integer> unfinished = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        int document = open.get(i);
        List<ScoredTag> ranking = rankings.get(i);
        Selection selection = selections.get(document);
        List<ScoredTag> tags = select(ranking, selection, most);
        results.set(document, tags);
        if (tags.size() < most
            && ranking.size() == k
            && ranking.get(k - 1).probability() >= selection.floor) {
          unfinished.add(document);
        }
      }
      open = unfinished;
    }
    return Collections.unmodifiableList(results);
  }

  private List<ScoredTag> select(List<ScoredTag> ranking, Selection selection, int most) {
    List<ScoredTag> tags = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (ScoredTag source : ranking) {
      if (tags.size() == most || source.probability() < selection.floor) {
        break;
      }
      String name = shown.get(source.tag());
      if (name != null && seen.add(name)) {
        ScoredTag tag = new ScoredTag(name, source.probability());
        if (selection.wanted.test(tag)) {
          tags.add(tag);
        }
      }
    }
    return List.copyOf(tags);
  }
}
