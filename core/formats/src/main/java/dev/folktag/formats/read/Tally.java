package dev.folktag.formats.read;

import dev.folktag.core.Document;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadSummary;
import dev.folktag.formats.options.ReadSummary.Dropped;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a pass has read so far. */
public final class Tally {
  /** Records whose keys are all different must not fill the heap. */
  private static final int MAX_IGNORED = 1_000;

  private final boolean countsTags;
  private final Map<String, String> used = new LinkedHashMap<>();
  private final Set<String> ignored = new LinkedHashSet<>();
  private final Map<String, Dropped> dropped = new LinkedHashMap<>();
  private final Map<String, Long> tags = new HashMap<>();
  private @Nullable Format format;
  private boolean listedTags;
  private boolean ofAssignments;
  private long documents;
  private long tagged;
  private long empty;

  Tally(boolean countsTags) {
    this.countsTags = countsTags;
  }

  /** Records the format that was chosen. */
  public void noteFormat(Format format) {
    this.format = format;
  }

  /** Returns the format, or none for a folder. */
  public Optional<Format> format() {
    return Optional.ofNullable(format);
  }

  void noteAssignments() {
    ofAssignments = true;
  }

  /** Returns whether the documents are made of assignments, and so may rightly have no text. */
  public boolean isOfAssignments() {
    return ofAssignments;
  }

  void noteColumns(Map<String, String> usedByField, List<String> unused) {
    usedByField.forEach(used::putIfAbsent);
    if (ignored.size() < MAX_IGNORED) {
      ignored.addAll(unused);
    }
  }

  void drop(String field, String reason) {
    dropped.merge(
        field,
        new Dropped(field, 1, reason),
        (earlier, one) -> new Dropped(field, earlier.count() + 1, earlier.firstReason()));
  }

  /** Counts a document. */
  public void add(Document document) {
    documents++;
    tagged += document.tags().isEmpty() ? 0 : 1;
    boolean hasText = !document.title().isBlank() || !document.text().isBlank();
    boolean hasAddress = !document.url().isEmpty() || !document.links().isEmpty();
    empty += hasText || hasAddress || document.vector().isPresent() ? 0 : 1;
    if (countsTags) {
      document.tags().forEach(tag -> tags.merge(tag, 1L, Long::sum));
    }
  }

  /** Returns the figures so far. */
  public ReadSummary summary() {
    Map<String, Long> commonestFirst = new LinkedHashMap<>();
    tags.entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .forEach(tag -> commonestFirst.put(tag.getKey(), tag.getValue()));
    return new ReadSummary(
        format(),
        Collections.unmodifiableMap(new LinkedHashMap<>(used)),
        ignored.stream().filter(column -> !used.containsValue(column)).toList(),
        documents,
        tagged,
        empty,
        Collections.unmodifiableMap(commonestFirst),
        List.copyOf(dropped.values()));
  }

  /** Notes tags that came as the items of a list, which no separator splits. */
  public void noteListedTags() {
    listedTags = true;
  }

  /** Returns whether any tags came as the items of a list. */
  public boolean hasListedTags() {
    return listedTags;
  }
}
