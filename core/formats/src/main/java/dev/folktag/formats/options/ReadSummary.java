package dev.folktag.formats.options;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one whole pass over an input read.
 *
 * @param format the format, or none for a folder
 * @param columns for each field, the column or columns that it was read from
 * @param ignoredColumns the columns that were not read
 * @param documents how many documents there were
 * @param tagged how many of them have a tag
 * @param empty how many have no title, text, address, link or vector
 * @param tags the number of documents with each tag as it is spelled, the commonest first
 * @param dropped the optional fields that could not be read
 */
public record ReadSummary(
    Optional<Format> format,
    Map<String, String> columns,
    List<String> ignoredColumns,
    long documents,
    long tagged,
    long empty,
    Map<String, Long> tags,
    List<Dropped> dropped) {

  /**
   * A field that some documents go without.
   *
   * @param field its name, such as "date"
   * @param count how often it could not be read
   * @param firstReason what was wrong the first time
   */
  public record Dropped(String field, long count, String firstReason) {}
}
