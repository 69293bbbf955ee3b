package dev.folktag.formats.markup;

import com.rometools.rome.feed.synd.SyndEntry;
import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.read.TagSplitter;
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
    // A download that was cut off must fail, so that it is fetched again.
    return fetched
        ? records.nextUncut(header::add, this::document)
        : records.next(header::add, this::document);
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
    String url = isLink ? FeedHeader.resolve(linkBase(item, link), link) : "";
    String base = header.textBase(item, url);
    Stream<Html> bodies =
        isAtom
            ? Stream.concat(atomTexts(item, "content", base), atomTexts(item, "summary", base))
            : Stream.concat(entry.getContents().stream(), Stream.ofNullable(entry.getDescription()))
                .map(content -> Html.parseIfHtml(firstOf(content.getValue()), base));
    Html body =
        bodies
            .filter(html -> !html.text().isEmpty() || !html.links().isEmpty())
            .findFirst()
            // ROME passes over dc:description.
            .orElseGet(() -> Html.parseIfHtml(XmlRecords.childText(item, "description"), base));
    Html title =
        isAtom
            ? atomTexts(item, "title", base).findFirst().orElse(Html.plain(""))
            : Html.parseIfHtml(
                firstOf(entry.getTitle(), XmlRecords.childText(item, "title")), base);
    // ROME would turn a date that it cannot read into null.
    String date =
        XmlRecords.childText(
            item, "pubDate", "published", "issued", "date", "created", "updated", "modified");
    return Document.builder(firstOf(entry.getUri(), url, fetched ? "" : Long.toString(count)))
        .title(title.text())
        .text(body.text())
        .links(body.links())
        .tags(tags(item))
        .url(url)
        .author(
            firstOf(
                XmlRecords.childText(item, "creator"),
                entry.getAuthor(),
                sourceAuthor(item),
                header.author()))
        .site(firstOf(header.site(), source.name()))
        .date(source.optionalDate(date))
        .build();
  }

  private String linkBase(Element item, String link) {
    String base = header.linkBase(item);
    return item.getChildren("link", item.getNamespace()).stream()
        .filter(each -> each.getAttributeValue("href", each.getText()).strip().equals(link))
        .map(each -> FeedHeader.base(base, each))
        .findFirst()
        .orElse(base);
  }

  /** An entry that was copied from another feed has that feed's author. */
  private static String sourceAuthor(Element item) {
    Element feed = item.getChild("source", item.getNamespace());
    Element author = feed == null ? null : feed.getChild("author", item.getNamespace());
    return author == null ? "" : XmlRecords.childText(author, "name");
  }

  private List<String> tags(Element item) {
    if (source.options().tagSeparator().isEmpty()) {
      return FeedTags.of(item, bookmarks);
    }
    return FeedTags.of(item, false).stream().flatMap(tag -> splitter.split(tag).stream()).toList();
  }

  private static Stream<Html> atomTexts(Element entry, String name, String base) {
    return entry.getChildren(name, entry.getNamespace()).stream()
        .map(text -> AtomText.read(text, base));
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
