package dev.folktag.formats.markup;

import java.net.URI;
import java.util.regex.Pattern;
import org.jdom2.Element;
import org.jdom2.Namespace;

/** What a feed has said of itself so far. */
final class FeedHeader {
  private static final Pattern BOOKMARKING_SITE =
      Pattern.compile(
          "(?i)https?://(\\w+\\.)?(del\\.icio\\.us|delicious\\.com|pinboard\\.in)(/|$)");

  private final String feedUrl;
  private final String base;
  private String title = "";
  private String link = "";
  private String author = "";

  /** Starts the header of a feed that was fetched from an address or, if that is empty, not. */
  FeedHeader(Element root, String feedUrl) {
    this.feedUrl = feedUrl;
    base = resolve(feedUrl, /* address= */ base(root));
  }

  void add(Element field) {
    String text = field.getValue().strip();
    switch (field.getName()) {
      case "title" -> title = title.isEmpty() ? text : title;
      case "author" -> author = XmlRecords.childText(field, "name");
      default -> {
        if (link.isEmpty() && field.getAttributeValue("rel", "alternate").equals("alternate")) {
          link =
              resolve(
                  base(base.isEmpty() ? feedUrl : base, field),
                  field.getAttributeValue("href", text));
        }
      }
    }
  }

  /** Returns the address of the feed's site or, failing that, its title. */
  String site() {
    return link.isEmpty() ? title : link;
  }

  String author() {
    return author;
  }

  boolean isOfBookmarkingSite() {
    return BOOKMARKING_SITE.matcher(link).lookingAt();
  }

  /** Returns what an item's own link is relative to. */
  String linkBase(Element item) {
    return base(!base.isEmpty() ? base : Html.isWebAddress(link) ? link : feedUrl, item);
  }

  /** Returns what the links in an item's text are relative to: xml:base, or else its address. */
  String textBase(Element item, String url) {
    return base.isEmpty() && base(item).isEmpty() && !url.isEmpty() ? url : linkBase(item);
  }

  /** Returns the base inside an element, given that outside it. */
  static String base(String outer, Element element) {
    return base(element).isEmpty() ? outer : resolve(outer, base(element));
  }

  private static String base(Element element) {
    return element.getAttributeValue("base", Namespace.XML_NAMESPACE, "");
  }

  static String resolve(String base, String address) {
    if (address.isEmpty() || Html.isWebAddress(address) || !Html.isWebAddress(base)) {
      return address;
    }
    try {
      return URI.create(base).resolve(address).toString();
    } catch (IllegalArgumentException e) {
      return address; // Not a URI, so it stays as written.
    }
  }
}
