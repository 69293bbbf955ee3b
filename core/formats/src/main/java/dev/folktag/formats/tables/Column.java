package dev.folktag.formats.tables;

import dev.folktag.formats.options.Field;

/**
 * A column, or a JSON field, that is understood.
 *
 * @param key its name, in lower case and without spaces, hyphens, underscores or parentheses
 * @param rank its place among the field's names; the lowest is preferred
 */
record Column(Field field, String key, int rank) {
  /** The ranks in a tier. A field's columns are read only if no better tier has any. */
  static final int TIER = 100_000;

  int tier() {
    return rank / TIER;
  }
}
