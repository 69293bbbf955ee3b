package dev.folktag.formats.read;

/** Bounds that are far above real use, and that a heap of 64 MiB can enforce. */
public final class Limits {
  /** The most characters in a line, row, object or item. */
  public static final int RECORD_LENGTH = 8_000_000;

  /** The most levels of JSON or XML inside one another. */
  public static final int NESTING = 1_000;

  /** The most entities that an XML file may expand. */
  public static final int ENTITY_EXPANSIONS = 64_000;

  /** What is wrong with a record that exceeds {@link #RECORD_LENGTH}. */
  public static final String TOO_LONG = "longer than the limit of 8,000,000 characters";

  /** What is wrong with a record that exceeds {@link #NESTING}. */
  public static final String TOO_DEEP = "nested more deeply than the limit of 1,000 levels";

  private Limits() {}
}
