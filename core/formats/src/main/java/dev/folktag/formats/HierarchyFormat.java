package dev.folktag.formats;

import java.nio.file.Path;
import java.util.Locale;

/** A way to write a hierarchy down. */
public enum HierarchyFormat {
  /** A line for each node, indented by its depth, with groups in brackets. */
  TEXT,

  /** Nested JSON, the one format that can be read back. */
  JSON,

  /** A Graphviz graph. */
  DOT;

  /** Returns JSON for .json, DOT for .dot or .gv, and otherwise TEXT. A last .gz is ignored. */
  public static HierarchyFormat of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    if (name.endsWith(".json")) {
      return JSON;
    }
    return name.endsWith(".dot") || name.endsWith(".gv") ? DOT : TEXT;
  }
}
