package dev.folktag.eval;

import dev.folktag.core.Hierarchy;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Gathers {@link TreeErrors} from one document at a time. */
final class TreeErrorTally {
  private static final int OUTSIDE = -1;

  private record Tag(String name, int node) {}

  private final Hierarchy hierarchy;
  private final UnaryOperator<String> tagKey;
  private final int acceptableDistance;
  private final Map<String, Tag> tagsByKey = new HashMap<>();
  private final Map<String, TreeErrors.Counts> counts = new LinkedHashMap<>();

  TreeErrorTally(Hierarchy hierarchy, int acceptableDistance, UnaryOperator<String> tagKey) {
    if (acceptableDistance < 1) {
      throw new IllegalArgumentException(
          "the acceptable distance must be 1 or more, not " + acceptableDistance);
    }
    this.tagKey = tagKey;
    this.hierarchy = hierarchy;
    this.acceptableDistance = acceptableDistance;
    IntStream.range(0, hierarchy.size())
        .forEach(
            node ->
                hierarchy
                    .tag(node)
                    .ifPresent(tag -> tagsByKey.put(tagKey.apply(tag), new Tag(tag, node))));
  }

  void add(Collection<String> givenNames, Collection<String> trueNames) {
    Set<Tag> given = tags(givenNames);
    Set<Tag> truth = tags(trueNames);
    for (Tag tag : given) {
      count(
          tag,
          truth.contains(tag)
              ? new TreeErrors.Counts(1, 0, 0, 0, 0)
              : new TreeErrors.Counts(0, 1, 0, credit(tag, truth), 0));
    }
    for (Tag tag : truth) {
      if (!given.contains(tag)) {
        count(tag, new TreeErrors.Counts(0, 0, 1, 0, credit(tag, given)));
      }
    }
  }

  TreeErrors result() {
    return new TreeErrors(counts);
  }

  private void count(Tag tag, TreeErrors.Counts decision) {
    counts.merge(tag.name, decision, TreeErrors.Counts::plus);
  }

  private Set<Tag> tags(Collection<String> names) {
    Set<Tag> tags = new LinkedHashSet<>();
    for (String name : names) {
      tags.add(tagsByKey.computeIfAbsent(tagKey.apply(name), key -> new Tag(name, OUTSIDE)));
    }
    return tags;
  }

  private double credit(Tag error, Set<Tag> others) {
    double sum = 0;
    for (Tag other : others) {
      if (error.node != OUTSIDE && other.node != OUTSIDE) {
        sum += 1 - (double) distance(error.node, other.node) / acceptableDistance;
      }
    }
    return Math.max(-1, Math.min(1, sum));
  }

  // The later of two nodes is never the other's ancestor, so it can always take the step up.
  private int distance(int a, int b) {
    int edges = 0;
    for (; a != b; edges++) {
      if (a > b) {
        a = hierarchy.parent(a);
      } else {
        b = hierarchy.parent(b);
      }
    }
    return edges;
  }
}
