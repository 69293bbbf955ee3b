package dev.folktag.formats.options;

/** What a table's column, or a JSON object's field, can hold. */
public enum Field {
  /** A document's id. */
  ID,
  /** Its title. */
  TITLE,
  /** Its body. */
  TEXT,
  /** Its tags, or an assignment's tag. */
  TAGS,
  /** Its own address. */
  URL,
  /** The addresses that it links to. */
  LINKS,
  /** Who wrote it. */
  AUTHOR,
  /** The weblog or other source that it belongs to. */
  SITE,
  /** When it was published, or when an assignment was made. */
  DATE,
  /** How much it counts in training. */
  WEIGHT,
  /** Its ready-made features, in JSON only. */
  VECTOR,
  /** Who made an assignment. */
  USER,
  /** The id or URL of what an assignment tags. */
  RESOURCE,
  /** A reviewer's answer: "reject" or "ignore" leaves a record without its tags. */
  VERDICT
}
