package dev.folktag.formats.options;

/** How to read a date such as 01/02/2024. */
public enum DateOrder {
  /** As the first of February. */
  DAY_FIRST,

  /** As the second of January. */
  MONTH_FIRST
}
