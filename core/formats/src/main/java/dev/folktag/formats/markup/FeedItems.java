package dev.folktag.formats.markup;

import static java.util.Objects.requireNonNullElse;

import com.rometools.rome.feed.synd.SyndContent;
import com.rometools.rome.feed.synd.SyndEntry;
import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.read.TagSplitter;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jdom2.Element;
import org.jspecify.annotations.Nullable;

/** Reads a document from each item of an RSS or Atom feed. */
final class FeedItems implements DocumentReader {
  private final Source source;
  private final boolean fetched;
  private final XmlRecords records;
  private final FeedHeader header;
  private final RomeEntries rome = new RomeEntries();
  private final TagSplitter splitter;
  private boolean bookmarks;
  private long count;

  FeedItems(Source source) {
    this(source, false);
  }

  /** A fetched feed is named by its address. It changes, and its reader cannot mend it. */
  FeedItems(Source source, boolean fetched) {
    this.fetched = fetched;
    this.source = source;
    records = new XmlRecords(source, Markup.FEED_ROOTS, Set.of("item", "entry"));
    header = new FeedHeader(records.root(), fetched ? source.name() : "");
    splitter = TagSplitter.of(source.options(), ",");
  }

  @Override
  public @Nullable Document next() {
    return records.next(header::add, this::document);
  }

  /** Returns whether the items so far are people's bookmarks of pages, and not the pages. */
  boolean areBookmarks() {
    return bookmarks;
  }

  private Document document(Element item) {
    count++;
    bookmarks |= header.isOfBookmarkingSite() || FeedTags.topicsSplitSubject(item);
    SyndEntry entry = rome.read(item);
    boolean isAtom = item.getName().equals("entry");
    String link = firstOf(entry.getLink());
    // Where an RSS item has no link ROME gives its guid, even one such as "17".
    boolean isLink =
        isAtom || Html.isWebAddress(link) || !XmlRecords.childText(item, "link").isEmpty();
    String url = isLink ? header.absolute(item, link) : "";
    Html body =
        Stream.concat(entry.getContents().stream(), Stream.ofNullable(entry.getDescription()))
            .map(content -> visible(content, isAtom, url))
            .filter(html -> !html.text().isEmpty() || !html.links().isEmpty())
            .findFirst()
            .orElse(Html.plain(""));
    // ROME would turn a date that it cannot read into null.
    String date =
        XmlRecords.childText(
            item, "pubDate", "published", "issued", "date", "created", "updated", "modified");
    return Document.builder(firstOf(entry.getUri(), url, fetched ? "" : Long.toString(count)))
        .title(visible(entry.getTitleEx(), isAtom, url).text())
        .text(body.text())
        .links(body.links())
        .tags(tags(item))
        .url(url)
        .author(firstOf(XmlRecords.childText(item, "creator"), entry.getAuthor(), header.author()))
        .site(firstOf(header.site(), source.name()))
        .date(date(date))
        .build();
  }

  private @Nullable Instant date(String text) {
    try {
      return source.date(text);
    } catch (IllegalArgumentException e) {
      if (fetched) {
        return null;
      }
      throw e;
    }
  }

  private List<String> tags(Element item) {
    if (source.options().tagSeparator().isEmpty()) {
      return FeedTags.of(item, bookmarks);
    }
    return FeedTags.of(item, false).stream().flatMap(tag -> splitter.split(tag).stream()).toList();
  }

  /** Only Atom says truly what is HTML; RSS has no way to. */
  private static Html visible(@Nullable SyndContent content, boolean isAtom, String url) {
    if (content == null || content.getValue() == null) {
      return Html.plain("");
    }
    String type = isAtom ? requireNonNullElse(content.getType(), "") : "";
    if (type.contains("html")) {
      return Html.parse(content.getValue(), url);
    }
    return type.equals("text")
        ? Html.plain(content.getValue())
        : Html.parseIfHtml(content.getValue(), url);
  }

  private static String firstOf(@Nullable String... values) {
    return Stream.of(values)
        .filter(Objects::nonNull)
        .map(String::strip)
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse("");
  }
}
