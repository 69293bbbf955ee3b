package dev.folktag.weblog.browse;

import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The model's tags as a tree. A node is addressed by a tag under it and its depth, since its number
 * would mean something else after every training.
 */
final class BrowsingTree {
  /** Above the default, at which a few shared articles put one subject under another. */
  private static final double KINSHIP = 0.15;

  private final Hierarchy hierarchy;
  private final Map<String, Integer> nodesByKey = new HashMap<>();
  private final Branch[] branches;

  /** A small model is flat, so its tags are arranged by how they occur together. */
  static BrowsingTree of(TagModel model, TagIndex index) {
    Hierarchy own = model.hierarchy();
    boolean flat = own.children(Hierarchy.ROOT).size() == own.size() - 1;
    return new BrowsingTree(
        flat ? HierarchyMethod.taxonomy(KINSHIP).build(index.learnedRows(), 1, Workers.of(1)) : own,
        index);
  }

  BrowsingTree(Hierarchy hierarchy, TagIndex index) {
    this.hierarchy = hierarchy;
    branches = new Branch[hierarchy.size()];
    build(Hierarchy.ROOT, 0, index);
  }

  /** Returns the way from the root to a tag's node, which is empty if it has none. */
  List<Branch> path(String tag) {
    Deque<Branch> path = new ArrayDeque<>();
    int node = nodesByKey.getOrDefault(TagNames.key(tag), -1);
    for (; node >= 0; node = hierarchy.parent(node)) {
      path.addFirst(branches[node]);
    }
    return List.copyOf(path);
  }

  Branch root() {
    return branches[Hierarchy.ROOT];
  }

  /** Builds a node's branch, and returns the commonest tag at or under it. */
  private Tag build(int node, int depth, TagIndex index) {
    Optional<Tag> own = hierarchy.tag(node).flatMap(index::tag);
    own.ifPresent(tag -> nodesByKey.put(TagNames.key(tag.name()), node));
    List<Tag> under =
        hierarchy.children(node).stream().map(child -> build(child, depth + 1, index)).toList();
    Tag leader =
        own.or(() -> under.stream().max(Comparator.comparingInt(Tag::articles)))
            .orElse(new Tag("", 0, false));
    branches[node] =
        new Branch(
            depth == 0 ? "Hierarchy" : hierarchy.name(node),
            own.isPresent(),
            leader.articles(),
            depth == 0 ? "/hierarchy" : Links.branch(leader.name(), depth),
            hierarchy.children(node).stream()
                .map(child -> branches[child])
                .sorted(Comparator.comparingInt(Branch::articles).reversed())
                .toList());
    return leader;
  }
}
