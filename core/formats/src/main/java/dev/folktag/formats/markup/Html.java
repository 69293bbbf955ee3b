package dev.folktag.formats.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * What a reader sees of some HTML.
 *
 * @param title the page's title, or empty
 * @param text the visible text, on one line
 * @param links the different web addresses that it links to, in order
 */
public record Html(String title, String text, List<String> links) {
  private static final String UNSEEN = "template, iframe, noembed, noframes, title, [hidden]";
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://");
  private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*[\"']?([\\w.:-]+)");

  /** An end tag, an element that needs none, a link or a character reference. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)</[a-z][a-z0-9]*+>|<(?:br|hr|p|li)\\s*+/?>|<(?:a|img|p|div|span)\\s++[a-z-]++="
              + "|&(?:[a-z][a-z0-9]{1,30}|#[0-9]{1,7}|#x[0-9a-f]{1,6});");

  /** Parses a page or a part of one, whose relative links start from {@code baseUrl}, if any. */
  public static Html parse(String html, String baseUrl) {
    Document page = Jsoup.parse(html, baseUrl);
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

  /** Parses what may be HTML or plain text. Plain text stays whole, {@code List<String>} too. */
  public static Html parseIfHtml(String text, String baseUrl) {
    return MARKUP.matcher(text).find() ? parse(text, baseUrl) : plain(text);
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

  static Html plain(String text) {
    return new Html("", text.strip(), List.of());
  }

  static boolean isWebAddress(String text) {
    return WEB_ADDRESS.matcher(text).lookingAt();
  }
}
