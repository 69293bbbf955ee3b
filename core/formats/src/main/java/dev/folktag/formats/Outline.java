package dev.folktag.formats;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.names.TagNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A node of a hierarchy as a file gives it, with all that is under it.
 *
 * @param line where it is in the file
 */
record Outline(Kind kind, String name, int line, List<Outline> children) {
  enum Kind {
    TAG,
    GROUP,

    /** A key of the shorthand. It is a tag unless its name recurs, as "other" may. */
    KEY
  }

  /** A fault in a file that is valid JSON. */
  static final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;
    final int line;

    Fault(int line, String problem) {
      super(problem);
      this.line = line;
    }
  }

  /** Returns the hierarchy that has these nodes under its root. */
  static Hierarchy hierarchy(List<Outline> nodes) {
    Map<String, Integer> mentions = new HashMap<>();
    nodes.forEach(node -> node.countMentions(mentions));
    Hierarchy.Builder tree = Hierarchy.builder();
    nodes.forEach(node -> node.addTo(tree, Hierarchy.ROOT, mentions));
    return tree.build();
  }

  private void countMentions(Map<String, Integer> mentions) {
    if (kind != Kind.GROUP) {
      mentions.merge(TagNames.key(name), 1, Integer::sum);
    }
    for (Outline child : children) {
      child.countMentions(mentions);
    }
  }

  private void addTo(Hierarchy.Builder tree, int parent, Map<String, Integer> mentions) {
    boolean isTag =
        kind == Kind.TAG || (kind == Kind.KEY && mentions.getOrDefault(TagNames.key(name), 0) == 1);
    int node;
    try {
      node = isTag ? tree.tag(parent, name) : tree.group(parent, name);
    } catch (IllegalArgumentException e) {
      throw new Fault(line, String.valueOf(e.getMessage()));
    }
    for (Outline child : children) {
      child.addTo(tree, node, mentions);
    }
  }
}
