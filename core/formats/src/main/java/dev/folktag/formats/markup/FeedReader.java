package dev.folktag.formats.markup;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.Assignment;
import dev.folktag.core.folksonomy.Thresholds;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Assignments;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a feed: a document for each item or, if the items are bookmarks, for each page. */
public final class FeedReader implements DocumentReader {
  private final Source source;
  private final FeedItems items;
  private @Nullable DocumentReader pages;

  /** Starts to read. */
  public FeedReader(Source source) {
    this.source = source;
    items = new FeedItems(source);
  }

  /** Reads the items, as they stand, of a feed that is named by the address it came from. */
  public static DocumentReader fetched(Source source) {
    return new FeedItems(source, true);
  }

  @Override
  public @Nullable Document next() {
    if (pages == null) {
      Document item = items.next();
      if (item == null || !items.areBookmarks()) {
        return item;
      }
      pages = pages(item);
    }
    return pages.next();
  }

  @Override
  public void close() {
    if (pages != null) {
      pages.close();
    }
  }

  private DocumentReader pages(Document first) {
    Map<String, Document> byUrl = new LinkedHashMap<>();
    List<Assignment> assignments = new ArrayList<>();
    for (Document item = first; item != null; item = items.next()) {
      String page = item.url().isEmpty() ? item.id() : item.url();
      String user = item.author().isEmpty() ? item.site() : item.author();
      byUrl.putIfAbsent(page, item.toBuilder().id(page).tags().build());
      for (String tag : item.tags()) {
        if (!tag.equals(DeliciousXmlReader.UNTAGGED)) {
          assignments.add(new Assignment(user, page, tag, item.date()));
        }
      }
    }
    ReadOptions options = source.options();
    if (options.documents().isPresent() || !options.thresholds().equals(Thresholds.NONE)) {
      return tagged(assignments, byUrl);
    }
    // With nothing to clean, a page without tags stays, as it does in every other format.
    if (!assignments.isEmpty()) {
      DocumentReader tagged = tagged(assignments, byUrl);
      for (Document page = tagged.next(); page != null; page = tagged.next()) {
        byUrl.put(page.id(), page);
      }
    }
    Iterator<Document> all = byUrl.values().iterator();
    return () -> all.hasNext() ? all.next() : null;
  }

  private DocumentReader tagged(List<Assignment> assignments, Map<String, Document> byUrl) {
    return Assignments.documents(
        source, assignments.stream(), Corpus.of(List.copyOf(byUrl.values())));
  }
}
