package dev.folktag.formats;

import dev.folktag.core.Document;
import dev.folktag.formats.markup.Html;

/** Makes documents from HTML that a program already holds, such as a post in a CMS. */
public final class HtmlDocument {
  private HtmlDocument() {}

  /**
   * Starts a document with the title, visible text and links of a page or a part of one.
   *
   * @param url its own address, from which relative links start; or "" to leave those out
   * @throws IllegalArgumentException if it has more than 200,000 HTML tags
   */
  public static Document.Builder builder(String id, String html, String url) {
    Html page = Html.parse(html, url);
    return Document.builder(id).url(url).title(page.title()).text(page.text()).links(page.links());
  }
}
