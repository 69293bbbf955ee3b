package dev.folktag.formats;

/** The formats that a corpus can be read from. */
public enum Format {
  /** A JSON object on each line. */
  JSON_LINES,

  /** One JSON array of objects, such as Pinboard exports. */
  JSON,

  /** A table with a header, its columns divided by commas, semicolons, tabs or bars. */
  CSV,

  /** Rows of {@code tag,tag feature:value ...}. */
  SPARSE_VECTORS,

  /** Lines of text in which a word such as {@code __label__cats} is a tag. */
  FASTTEXT,

  /** Weka's tables, with labels marked as Mulan or MEKA marks them. */
  ARFF,
}
