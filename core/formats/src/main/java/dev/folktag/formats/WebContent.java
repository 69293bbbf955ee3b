package dev.folktag.formats;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.charsets.Encodings;
import dev.folktag.formats.markup.FeedReader;
import dev.folktag.formats.markup.Html;
import dev.folktag.formats.markup.Markup;
import dev.folktag.formats.markup.Subscriptions;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that a crawler has fetched, read as a feed, a page or a list of feeds. It fetches nothing
 * itself. Content that cannot be read gives a {@link FolktagException}.
 */
public final class WebContent {
  private final byte[] body;
  private final String address;
  private final ReadOptions options;

  /**
   * Wraps a body, without copying it.
   *
   * @param address where it came from, and so what its relative links start from
   * @param served the encoding that the server named, which only a byte order mark overrides
   */
  public WebContent(byte[] body, String address, @Nullable Charset served) {
    this.body = body;
    this.address = address;
    options =
        served == null
            ? ReadOptions.defaults()
            : ReadOptions.defaults().withEncoding(Encodings.forLabel(served.name()));
  }

  /** Returns whether it is RSS or Atom. */
  public boolean isFeed() {
    return Markup.isFeed(source(options));
  }

  /**
   * Returns a feed's items. One with neither guid nor link has an empty id, and one whose date
   * cannot be read has no date.
   *
   * @param skipped hears of each item that cannot be read
   */
  public List<Document> items(Consumer<? super FolktagException> skipped) {
    DocumentReader items = FeedReader.fetched(source(options.withBadRecordsSkipped(skipped)));
    return Stream.generate(items::next).takeWhile(Objects::nonNull).toList();
  }

  /** Returns an HTML page's title, visible text and links. */
  public Document page() {
    Html page = html(html -> Html.parse(html, address));
    return Document.builder(address)
        .url(address)
        .title(page.title())
        .text(page.text())
        .links(page.links())
        .build();
  }

  /** Returns the addresses of the feeds that an HTML page announces, in order. */
  public List<String> announcedFeeds() {
    return html(html -> Html.feeds(html, address));
  }

  /** Returns the addresses in OPML, a changes.xml or a plain list, as they are written. */
  public List<String> subscriptions() {
    return Subscriptions.read(source(options));
  }

  /** As in a browser, an invalid byte costs a page one character. */
  private <T> T html(Function<String, T> parser) {
    Source source = source(options);
    Charset encoding = Markup.encoding(source, Html.declaredCharset(source.headBytes()));
    try {
      return parser.apply(new String(body, encoding).replace("\uFEFF", ""));
    } catch (IllegalArgumentException e) {
      throw source.error(0, String.valueOf(e.getMessage()), e);
    }
  }

  private Source source(ReadOptions under) {
    return new Source(new ByteArrayInputStream(body), address, null, under);
  }
}
