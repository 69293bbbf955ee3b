package dev.folktag.formats;

import static dev.folktag.core.Hierarchy.ROOT;
import static dev.folktag.formats.HierarchyFiles.MAX_JSON_DEPTH;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Lays a hierarchy out in each {@link HierarchyFormat}. */
final class HierarchyWriter {
  private static final String INDENT = "  ";

  /** What would break a line or steer a terminal. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private record Visit(int node, int depth) {}

  private HierarchyWriter() {}

  static String text(Hierarchy tree) {
    StringBuilder out = new StringBuilder();
    Deque<Visit> pending = new ArrayDeque<>();
    pushAll(topNodes(tree), 0, pending);
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      String name = printable(tree.name(visit.node));
      out.append(INDENT.repeat(visit.depth));
      out.append(tree.tag(visit.node).isPresent() ? name : '[' + name + ']').append('\n');
      pushAll(tree.children(visit.node), visit.depth + 1, pending);
    }
    return out.toString();
  }

  static String json(Hierarchy tree) {
    StringBuilder out = new StringBuilder();
    appendArray(tree, topNodes(tree), 1, out);
    return out.append('\n').toString();
  }

  /** Nodes go by number, so that a name is only ever a label. */
  static String dot(Hierarchy tree) {
    StringBuilder out = new StringBuilder("digraph tags {\n  rankdir=LR;\n");
    for (int node = ROOT; node < tree.size(); node++) {
      String shape = tree.tag(node).isPresent() ? "plaintext" : node == ROOT ? "point" : "box";
      out.append(INDENT + node + " [shape=" + shape + ", label=" + label(tree.name(node)) + "];\n");
      if (node != ROOT) {
        out.append(INDENT + tree.parent(node) + " -> " + node + ";\n");
      }
    }
    return out.append("}\n").toString();
  }

  /** The root is left out, unless it carries a tag. */
  private static List<Integer> topNodes(Hierarchy tree) {
    return tree.tag(ROOT).isPresent() ? List.of(ROOT) : tree.children(ROOT);
  }

  private static void pushAll(List<Integer> nodes, int depth, Deque<Visit> pending) {
    for (int i = nodes.size() - 1; i >= 0; i--) {
      pending.push(new Visit(nodes.get(i), depth));
    }
  }

  private static void appendArray(
      Hierarchy tree, List<Integer> nodes, int depth, StringBuilder out) {
    if (depth > MAX_JSON_DEPTH && !nodes.isEmpty()) {
      throw new FolktagException(
          "a hierarchy of more than " + MAX_JSON_DEPTH + " levels cannot be written as JSON");
    }
    out.append('[');
    for (int i = 0; i < nodes.size(); i++) {
      out.append(i == 0 ? "\n" : ",\n").append(INDENT.repeat(depth));
      appendNode(tree, nodes.get(i), depth, out);
    }
    out.append('\n').append(INDENT.repeat(depth - 1)).append(']');
  }

  private static void appendNode(Hierarchy tree, int node, int depth, StringBuilder out) {
    boolean isTag = tree.tag(node).isPresent();
    String name =
        '"' + new String(JsonStringEncoder.getInstance().quoteAsString(tree.name(node))) + '"';
    if (isTag && tree.children(node).isEmpty()) {
      out.append(name);
    } else {
      out.append(isTag ? "{\"tag\": " : "{\"name\": ").append(name).append(", \"children\": ");
      appendArray(tree, tree.children(node), depth + 1, out);
      out.append('}');
    }
  }

  /** Graphviz expands backslash escapes and HTML entities even in a quoted label. */
  private static String label(String name) {
    String escaped =
        printable(name).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    return '"' + escaped + '"';
  }

  private static String printable(String name) {
    return UNPRINTABLE.matcher(name).replaceAll(" ");
  }
}
