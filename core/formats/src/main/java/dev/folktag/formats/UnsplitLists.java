package dev.folktag.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells from an input's first tagged documents whether its tags are really lists of tags. */
final class UnsplitLists {
  private static final int SAMPLE = 2_000;
  private static final int FEWEST = 20;
  private static final int LONGEST = 2_000;

  /** A space comes last, since it also stands beside the others and inside their tags. */
  private static final List<String> SEPARATORS =
      List.of(",", ";", "|", "\t", "、", "，", "；", "#", "/", "\\", "::", ":", "+", "&", "·", " ");

  /** A separator, and a tag that it would split. */
  record Finding(String separator, String example) {}

  private final List<String> lone = new ArrayList<>();
  private int tagged;

  /** Takes a document's tags, and returns true if that completes the sample. */
  boolean add(List<String> tags) {
    if (tags.isEmpty() || tagged == SAMPLE) {
      return false;
    }
    if (tags.size() == 1 && tags.get(0).length() <= LONGEST) {
      lone.add(tags.get(0));
    }
    return ++tagged == SAMPLE;
  }

  Optional<Finding> find() {
    // Where documents have several tags, the lists have been split.
    if (lone.size() < Math.max(FEWEST, 0.9 * tagged)) {
      return Optional.empty();
    }
    List<String> distinct = lone.stream().distinct().toList();
    return SEPARATORS.stream().flatMap(each -> test(distinct, each).stream()).findFirst();
  }

  /** Returns a separator that would split none of the tags. */
  String unusedSeparator() {
    return SEPARATORS.stream()
        .filter(each -> lone.stream().noneMatch(tag -> tag.contains(each)))
        .findFirst()
        .orElse("@@");
  }

  private Optional<Finding> test(List<String> distinct, String separator) {
    Pattern pattern = Pattern.compile(separator.equals(" ") ? "\\h" : Pattern.quote(separator));
    Map<String, Integer> uses = new HashMap<>();
    Set<String> leading = new HashSet<>();
    Set<String> following = new HashSet<>();
    List<List<String>> lists = new ArrayList<>();
    String example = "";
    for (String tag : distinct) {
      List<String> pieces =
          pattern.splitAsStream(tag).map(String::strip).filter(p -> !p.isEmpty()).toList();
      pieces.forEach(piece -> uses.merge(piece, 1, Integer::sum));
      if (pieces.size() > 1) {
        lists.add(pieces);
        leading.add(pieces.get(0));
        following.addAll(pieces.subList(1, pieces.size()));
        example = example.isEmpty() ? tag : example;
      }
    }
    List<String> pieces = lists.stream().flatMap(List::stream).toList();
    long repeated = pieces.stream().filter(piece -> uses.getOrDefault(piece, 0) > 1).count();
    // The parts of a path, an address or a name keep their places; the tags of a list do not.
    long moving = pieces.stream().filter(p -> leading.contains(p) && following.contains(p)).count();
    boolean tooMany = distinct.size() >= 0.4 * lone.size() || distinct.size() >= 1.5 * uses.size();
    // Names of several words repeat them too: in library subject headings, about 60% of the time.
    boolean evident =
        tooMany
            && lists.size() >= Math.max(0.5 * FEWEST, 0.4 * distinct.size())
            && repeated >= 0.75 * pieces.size()
            && moving >= 0.2 * pieces.size();
    return evident ? Optional.of(new Finding(separator, example)) : Optional.empty();
  }
}
