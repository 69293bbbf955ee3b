package dev.folktag.formats.markup;

import static dev.folktag.formats.markup.XmlRecords.childText;

import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdom2.Element;
import org.jdom2.Namespace;
import org.jspecify.annotations.Nullable;

/** Reads the posts and pages of a WordPress export. */
public final class WordPressReader implements DocumentReader {
  private static final Namespace CONTENT =
      Namespace.getNamespace("http://purl.org/rss/1.0/modules/content/");

  /** The kinds of item that WordPress keeps for its own workings; any other is someone's text. */
  private static final Pattern INTERNAL_TYPE =
      Pattern.compile(
          "attachment|nav_menu_item|revision|custom_css|customize_changeset|oembed_cache"
              + "|user_request|wp_.*");

  private static final Set<String> DISCARDED = Set.of("trash", "auto-draft");
  private static final Set<String> INTERNAL_TAXONOMIES =
      Set.of("post_format", "nav_menu", "author", "language", "post_translations");
  private static final Pattern MEDIA_SHORTCODE =
      Pattern.compile("\\[/?(?:caption|gallery|embed|audio|video|playlist)\\b[^\\[\\]]*+]");

  private final Source source;
  private final XmlRecords records;
  private final FeedHeader header;
  private long count;

  /** Starts to read. */
  public WordPressReader(Source source) {
    this.source = source;
    records = new XmlRecords(source, Set.of("rss"), Set.of("item"));
    header = new FeedHeader(records.root(), "");
  }

  @Override
  public @Nullable Document next() {
    return records.next(header::add, this::post);
  }

  private @Nullable Document post(Element item) {
    count++;
    if (INTERNAL_TYPE.matcher(childText(item, "post_type")).matches()
        || DISCARDED.contains(childText(item, "status"))) {
      return null;
    }
    String id = childText(item, "guid", "link", "post_id");
    String url = childText(item, "link");
    String content = item.getChildText("encoded", CONTENT);
    String html = content == null || content.isBlank() ? childText(item, "encoded") : content;
    Html body = Html.parseIfHtml(MEDIA_SHORTCODE.matcher(html).replaceAll(" "), url);
    return Document.builder(id.isEmpty() ? Long.toString(count) : id)
        .title(Html.parseIfHtml(childText(item, "title"), url).text())
        .text(body.text())
        .links(body.links())
        .tags(tags(item))
        .url(url)
        .author(childText(item, "creator"))
        .site(header.site())
        .date(date(item))
        .build();
  }

  private static List<String> tags(Element item) {
    return item.getChildren("category").stream()
        .filter(term -> !INTERNAL_TAXONOMIES.contains(term.getAttributeValue("domain", "")))
        .map(term -> Html.unescape(term.getValue().strip()))
        .filter(name -> !name.equalsIgnoreCase("Uncategorized"))
        .toList();
  }

  /** Where WordPress has no date, as for a draft, it writes zeros, or their day in the year -1. */
  private @Nullable Instant date(Element item) {
    return source.optionalDate(
        Stream.of("post_date_gmt", "post_date", "pubDate")
            .map(name -> childText(item, name))
            .filter(
                date -> !date.isEmpty() && !date.startsWith("0000") && !date.contains(" -0001 "))
            .findFirst()
            .orElse(""));
  }
}
