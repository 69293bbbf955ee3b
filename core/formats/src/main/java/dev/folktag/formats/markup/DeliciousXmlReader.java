package dev.folktag.formats.markup;

import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.read.TagSplitter;
import java.util.Set;
import org.jdom2.Element;
import org.jspecify.annotations.Nullable;

/** Reads one person's bookmarks from the XML that Delicious and Pinboard export. */
public final class DeliciousXmlReader implements DocumentReader {
  /** The tag that Delicious gives a bookmark that has none. */
  static final String UNTAGGED = "system:unfiled";

  private final Source source;
  private final XmlRecords records;
  private final TagSplitter splitter;

  /** Starts to read. */
  public DeliciousXmlReader(Source source) {
    this.source = source;
    records = new XmlRecords(source, Set.of("posts"), Set.of("post"));
    splitter = TagSplitter.of(source.options(), " ");
  }

  @Override
  public @Nullable Document next() {
    return records.next(header -> {}, this::bookmark);
  }

  private Document bookmark(Element post) {
    String url = post.getAttributeValue("href", "").strip();
    if (url.isEmpty()) {
      throw new IllegalArgumentException("a bookmark must have an href");
    }
    Html notes = Html.parseIfHtml(post.getAttributeValue("extended", ""), url);
    String tags = post.getAttributeValue("tag", "");
    return Document.builder(url)
        .url(url)
        .title(post.getAttributeValue("description", "").strip())
        .text(notes.text())
        .links(notes.links())
        .tags(splitter.split(tags).stream().filter(tag -> !tag.equals(UNTAGGED)).toList())
        .author(records.root().getAttributeValue("user"))
        .date(source.optionalDate(post.getAttributeValue("time", "")))
        .build();
  }
}
