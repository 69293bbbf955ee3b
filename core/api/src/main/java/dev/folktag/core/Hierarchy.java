package dev.folktag.core;

import dev.folktag.core.names.TagNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A tree over tags. Nodes are numbered from the {@link #ROOT}, each after its parent. Any node may
 * carry a tag, and no tag is on two nodes.
 */
public interface Hierarchy {
  /** The number of the root. */
  int ROOT = 0;

  /** Returns the number of nodes, the root included. */
  int size();

  /** Returns a node's parent, which has a smaller number, or -1 for the root. */
  int parent(int node);

  /** Returns a node's children, in ascending order. */
  List<Integer> children(int node);

  /** Returns the tag that a node carries. */
  Optional<String> tag(int node);

  /** Returns what to call a node: its tag, or the name of a group, which may be empty. */
  default String name(int node) {
    return tag(node).orElse("");
  }

  /** Returns the hierarchy of depth one. */
  static Hierarchy flat(Collection<String> tags) {
    Builder builder = builder();
    tags.forEach(tag -> builder.tag(ROOT, tag));
    return builder.build();
  }

  /** Starts a hierarchy that has only a root. */
  static Builder builder() {
    return new Builder();
  }

  /** Builds an immutable hierarchy from the root down. */
  final class Builder {
    private final List<ListedHierarchy.Node> nodes = new ArrayList<>();
    private final Set<String> tags = new HashSet<>();

    private Builder() {
      nodes.add(new ListedHierarchy.Node(-1, "", false));
    }

    /** Adds a node that only groups others, and returns its number. */
    public int group(int parent, String name) {
      requireNode(parent);
      nodes.add(new ListedHierarchy.Node(parent, name, false));
      return nodes.size() - 1;
    }

    /**
     * Adds a node that carries a tag, and returns its number. It may have children too.
     *
     * @throws IllegalArgumentException if the tag is blank or already there, in any case
     */
    public int tag(int parent, String tag) {
      requireNode(parent);
      String name = TagNames.clean(tag);
      if (name.isEmpty()) {
        throw new IllegalArgumentException("a tag in a hierarchy must not be blank");
      }
      if (!tags.add(name)) {
        throw new IllegalArgumentException("the tag \"" + name + "\" is in the hierarchy twice");
      }
      nodes.add(new ListedHierarchy.Node(parent, name, true));
      return nodes.size() - 1;
    }

    /** Returns the hierarchy. */
    public Hierarchy build() {
      return new ListedHierarchy(nodes);
    }

    private void requireNode(int node) {
      if (node < 0 || node >= nodes.size()) {
        throw new IllegalArgumentException("the parent " + node + " has not been added");
      }
    }
  }
}
