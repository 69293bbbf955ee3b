package dev.folktag.formats.options;

/** The formats that a corpus can be read from. */
public enum Format {
  /** A JSON object on each line. */
  JSON_LINES,

  /** One JSON array of objects, such as Pinboard exports. */
  JSON,

  /** A table with a header, its columns divided by commas, semicolons, tabs or bars. */
  CSV,

  /** RSS 0.9x, 1.0 or 2.0, or Atom. */
  FEED,

  /** A WordPress export (WXR). */
  WORDPRESS,

  /** The Netscape bookmark file that browsers and bookmarking services export. */
  BOOKMARKS,

  /** The XML that Delicious and Pinboard export. */
  DELICIOUS_XML,

  /** Rows of {@code tag,tag feature:value ...}. */
  SPARSE_VECTORS,

  /** Lines of text in which a word such as {@code __label__cats} is a tag. */
  FASTTEXT,

  /** Weka's tables, with labels marked as Mulan or MEKA marks them. */
  ARFF,

  /** A table in an Excel workbook. */
  XLSX,

  /** XML with a {@code row} element for each document, such as Stack Exchange's Posts.xml. */
  XML_ROWS,

  /** One text below YAML or TOML front matter. */
  MARKDOWN,

  /** A folder of texts, even if they look like notes whose folders are no tags. */
  FOLDER,
}
