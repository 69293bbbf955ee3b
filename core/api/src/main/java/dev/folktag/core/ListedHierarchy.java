package dev.folktag.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What {@link Hierarchy.Builder} builds. */
final class ListedHierarchy implements Hierarchy {
  record Node(int parent, String name, boolean isTag) {}

  private final List<Node> nodes;
  private final List<List<Integer>> children = new ArrayList<>();

  ListedHierarchy(List<Node> nodes) {
    this.nodes = List.copyOf(nodes);
    for (int node = 0; node < nodes.size(); node++) {
      children.add(new ArrayList<>(0));
      if (node != ROOT) {
        children.get(nodes.get(node).parent()).add(node);
      }
    }
  }

  @Override
  public int size() {
    return nodes.size();
  }

  @Override
  public int parent(int node) {
    return nodes.get(node).parent();
  }

  @Override
  public List<Integer> children(int node) {
    return Collections.unmodifiableList(children.get(node));
  }

  @Override
  public Optional<String> tag(int node) {
    return nodes.get(node).isTag() ? Optional.of(name(node)) : Optional.empty();
  }

  @Override
  public String name(int node) {
    return nodes.get(node).name();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ListedHierarchy that && nodes.equals(that.nodes);
  }

  @Override
  public int hashCode() {
    return nodes.hashCode();
  }

  @Override
  public String toString() {
    return "Hierarchy[" + size() + " nodes]";
  }
}
