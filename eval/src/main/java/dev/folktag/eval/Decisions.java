package dev.folktag.eval;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How the choices for a set of tags turned out.
 *
 * @param byTag each tag's counts, by its name; the order is kept
 */
public record Decisions(Map<String, Confusion> byTag) {
  /** Copies the map. */
  public Decisions {
    byTag = Collections.unmodifiableMap(new LinkedHashMap<>(byTag));
  }

  /** Returns the counts summed over all tags. */
  public Confusion total() {
    return byTag.values().stream().reduce(new Confusion(0, 0, 0, 0), Confusion::plus);
  }

  /** Returns the figures of the summed counts, in which common tags weigh most. */
  public Average micro() {
    Confusion total = total();
    return new Average(total.precision(), total.recall(), total.f1());
  }

  /** Returns the mean of the tags' own figures, over the tags that were true at least once. */
  public Average macro() {
    List<Confusion> tested = byTag.values().stream().filter(tag -> tag.positives() > 0).toList();
    return new Average(
        mean(tested, Confusion::precision),
        mean(tested, Confusion::recall),
        mean(tested, Confusion::f1));
  }

  /** Returns the number of tags that were never true, which {@link #macro} leaves out. */
  public int tagsWithoutPositives() {
    return (int) byTag.values().stream().filter(tag -> tag.positives() == 0).count();
  }

  private static double mean(List<Confusion> tags, ToDoubleFunction<Confusion> figure) {
    return tags.stream().mapToDouble(figure).average().orElse(0);
  }
}
