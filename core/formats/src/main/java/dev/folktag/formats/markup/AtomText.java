package dev.folktag.formats.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Locale;
import org.jdom2.Element;
import org.jdom2.output.Format;
import org.jdom2.output.XMLOutputter;

/** Reads Atom's title, summary and content by their types, as RFC 4287 says. */
final class AtomText {
  private AtomText() {}

  /** Returns what a reader sees, which of binary content is nothing. */
  static Html read(Element element, String outerBase) {
    String base = FeedHeader.base(outerBase, element);
    String mode = element.getAttributeValue("mode", "");
    // Atom 0.3 escapes nothing but markup.
    String type =
        element
            .getAttributeValue("type", mode.equals("escaped") ? "html" : "text")
            .toLowerCase(Locale.ROOT)
            .replaceFirst("(?s);.*", "")
            .strip();
    boolean isHtml = type.contains("html");
    if (!element.getChildren().isEmpty()) {
      resolveLinks(element, base);
      Format format = Format.getRawFormat().setExpandEmptyElements(true);
      return Html.parse(new XMLOutputter(format).outputElementContentString(element), base);
    }
    if (!isHtml && type.contains("/") && !type.startsWith("text/") && !type.endsWith("xml")) {
      return Html.plain("");
    }
    String text = element.getText();
    if (mode.equals("base64")) {
      text = new String(Base64.getMimeDecoder().decode(text), UTF_8);
    }
    if (type.equals("xhtml")) {
      return Html.parseIfHtml(text, base); // It has no elements, so any markup was escaped.
    }
    return isHtml ? Html.parse(text, base) : Html.plain(text);
  }

  private static void resolveLinks(Element parent, String base) {
    for (Element child : parent.getChildren()) {
      String own = FeedHeader.base(base, child);
      String href = child.getAttributeValue("href", "");
      if (!href.isEmpty() && !href.startsWith("#")) {
        child.setAttribute("href", FeedHeader.resolve(own, href));
      }
      resolveLinks(child, own);
    }
  }
}
