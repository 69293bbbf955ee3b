package dev.folktag.eval;

import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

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

  /** Adds up each tag's counts over several folds, under the first spelling met. */
  public static Decisions sum(Collection<Decisions> folds) {
    return sum(folds, TagNames::key);
  }

  /** Adds up folds whose tags match by a tagger's own {@link Tagger#tagKey}. */
  public static Decisions sum(Collection<Decisions> folds, UnaryOperator<String> tagKey) {
    Map<String, String> spellings = new HashMap<>();
    Map<String, Confusion> sums = new LinkedHashMap<>();
    for (Decisions fold : folds) {
      fold.byTag.forEach(
          (tag, counts) ->
              sums.merge(
                  spellings.computeIfAbsent(tagKey.apply(tag), key -> tag),
                  counts,
                  Confusion::plus));
    }
    return new Decisions(sums);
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
    return new Average(macro(Confusion::precision), macro(Confusion::recall), macro(Confusion::f1));
  }

  /** Returns the mean of any figure, over the tags that were true at least once. */
  public double macro(ToDoubleFunction<Confusion> figure) {
    return byTag.values().stream()
        .filter(tag -> tag.positives() > 0)
        .mapToDouble(figure)
        .average()
        .orElse(0);
  }

  /** Returns the number of tags that were never true, which {@link #macro()} leaves out. */
  public int tagsWithoutPositives() {
    return (int) byTag.values().stream().filter(tag -> tag.positives() == 0).count();
  }
}
