package dev.folktag.formats.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * What a reader sees of some HTML.
 *
 * @param title the page's title, or empty
 * @param text the visible text, on one line
 * @param links the different web addresses that it links to, in order
 */
public record Html(String title, String text, List<String> links) {
  private static final int MAX_TAGS = 200_000;
  private static final String UNSEEN = "template, iframe, noembed, noframes, title, [hidden]";
  private static final String FEED_LINKS =
      "link[href][rel~=(?i)\\balternate\\b][type~=(?i)application/(rss|atom|rdf)\\+xml]";
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://");
  private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*[\"']?([\\w.:-]+)");

  /** An end tag, or an element that is often left without an end tag. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)</[a-z][a-z0-9]*+>|<(?:br|hr|p|li)\\s*+/?>|<(?:a|img|p|div|span|iframe)\\s++[a-z-]++=");

  /** HTML takes all that follows {@code <iframe/>} for its content, which no author means. */
  private static final Pattern SELF_CLOSED =
      Pattern.compile(
          "(?i)<(iframe|script|style|textarea|title|noembed|noframes|template)(?=[\\s/])[^<>]*+(?<=/)>");

  /** An iframe's start tag or, with the group, its end tag. */
  private static final Pattern IFRAME = Pattern.compile("(?i)<(/?)iframe\\b[^<>]*+>");

  /**
   * Parses a page or a part of one, whose relative links start from {@code baseUrl}, if any.
   *
   * @throws IllegalArgumentException if it has so many tags that its tree would fill a small heap
   */
  public static Html parse(String html, String baseUrl) {
    Document page = tree(html, baseUrl);
    String title = page.title();
    Element body = page.body();
    body.select(UNSEEN).forEach(Element::empty);
    List<String> links =
        body.select("a[href]").stream()
            .filter(link -> !link.attr("href").startsWith("#"))
            .map(link -> link.absUrl("href"))
            .filter(Html::isWebAddress)
            .distinct()
            .toList();
    return new Html(title, body.text(), links);
  }

  /** Returns the addresses of the feeds that a page announces, in order. */
  public static List<String> feeds(String html, String baseUrl) {
    return tree(html, baseUrl).select(FEED_LINKS).stream()
        .map(link -> link.absUrl("href"))
        .filter(Html::isWebAddress)
        .toList();
  }

  private static Document tree(String html, String baseUrl) {
    if (html.chars().filter(c -> c == '<').count() > MAX_TAGS) {
      throw new IllegalArgumentException("more HTML tags than the limit of " + MAX_TAGS);
    }
    return Jsoup.parse(withFramesClosed(SELF_CLOSED.matcher(html).replaceAll("$0</$1>")), baseUrl);
  }

  private static String withFramesClosed(String html) {
    Matcher next = IFRAME.matcher(html);
    return IFRAME
        .matcher(html)
        .replaceAll(
            tag -> {
              boolean closed = next.find(tag.end()) && !next.group(1).isEmpty();
              return closed || !tag.group(1).isEmpty() ? "$0" : "$0</iframe>";
            });
  }

  /** Parses what may be HTML or plain text. Plain text stays whole, {@code List<String>} too. */
  public static Html parseIfHtml(String text, String baseUrl) {
    int comment = text.indexOf("<!--");
    boolean hasComment = comment >= 0 && text.indexOf("-->", comment) >= 0;
    return hasComment || MARKUP.matcher(text).find() ? parse(text, baseUrl) : plain(unescape(text));
  }

  /** Returns the name of the encoding that a page declares in its first bytes. */
  public static Optional<String> declaredCharset(byte[] head) {
    // Latin-1 keeps the ASCII of the markup, whatever the encoding turns out to be.
    return Jsoup.parse(new String(head, ISO_8859_1)).select("meta[charset], [http-equiv]").stream()
        .map(m -> m.hasAttr("charset") ? "charset=" + m.attr("charset") : m.attr("content"))
        .map(CHARSET::matcher)
        .filter(Matcher::find)
        .map(found -> found.group(1))
        .findFirst();
  }

  /** Resolves character references, and leaves all else. */
  static String unescape(String text) {
    return text.contains("&") && text.contains(";") ? Parser.unescapeEntities(text, true) : text;
  }

  static Html plain(String text) {
    return new Html("", text.strip(), List.of());
  }

  static boolean isWebAddress(String text) {
    return WEB_ADDRESS.matcher(text).lookingAt();
  }
}
