package dev.folktag.weblog.crawl;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.WebContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Fetches feeds, lists of feeds and bookmarked pages. Keep one for as long as the program runs, and
 * make one call at a time: it remembers each host's robots.txt and its next turn.
 *
 * <p>Callbacks run on the calling thread, and an exception from one ends the call. So does {@link
 * #close} or an interrupt, with a {@link CancellationException}; the interrupt stays set.
 */
public final class Crawler implements AutoCloseable {
  private static final Set<String> PAGE_TYPES = Set.of("text/html", "application/xhtml+xml", "");

  private final CrawlSettings settings;
  private final AddressGuard guard;
  private final Map<String, Host> hosts = new ConcurrentHashMap<>();
  private volatile boolean closed;

  /** Creates a crawler. */
  public Crawler(CrawlSettings settings) {
    this(settings, InetAddress::getAllByName);
  }

  Crawler(CrawlSettings settings, AddressGuard.Lookup lookup) {
    this.settings = settings;
    guard = new AddressGuard(settings, lookup);
  }

  /**
   * Visits each of these feeds, due or not.
   *
   * @param visited hears once of each feed, with its next state and all the articles that it now
   *     lists; there are none if it is unchanged or has failed
   */
  public void crawl(List<Feed> feeds, BiConsumer<Feed, List<Document>> visited) {
    List<Visit> visits =
        feeds.stream()
            .sorted(Comparator.comparing(Feed::due))
            .map(feed -> new Visit(feed, settings))
            .toList();
    try (Round round = round()) {
      round.run(
          visits,
          visit -> visit.make(round),
          (visit, result) -> visited.accept(result.feed(), result.articles()),
          (visit, failure) -> visited.accept(visit.failed(failure), List.of()));
    }
  }

  /** Reads a list as {@link #subscriptions(String, Consumer)} does, and logs what it skips. */
  public List<URI> subscriptions(String fileOrUrl) {
    return subscriptions(
        fileOrUrl,
        problem ->
            System.getLogger(Crawler.class.getName()).log(System.Logger.Level.WARNING, problem));
  }

  /**
   * Returns the different addresses in OPML, a ping service's changes.xml or a plain list.
   *
   * @param skipped hears why each entry that is no web address is left out
   * @throws FolktagException if the list cannot be fetched or parsed, or every entry is left out
   * @throws UncheckedIOException if the file cannot be read
   */
  public List<URI> subscriptions(String fileOrUrl, Consumer<String> skipped) {
    WebContent list = fileOrUrl.matches("(?is)https?://.*") ? download(fileOrUrl) : load(fileOrUrl);
    Set<URI> urls = new LinkedHashSet<>();
    List<String> problems = new ArrayList<>();
    for (String entry : list.subscriptions()) {
      try {
        urls.add(WebAddresses.subscription(entry));
      } catch (Failure e) {
        problems.add(fileOrUrl + ": " + e.getMessage());
      }
    }
    if (urls.isEmpty() && !problems.isEmpty()) {
      throw new FolktagException(problems.get(0));
    }
    problems.forEach(skipped);
    return List.copyOf(urls);
  }

  /**
   * Returns these bookmarks, in order, each with the title, text and links of the page at its URL.
   *
   * @param failed hears of each bookmark that is left out, and why
   */
  public List<Document> pages(List<Document> bookmarks, BiConsumer<Document, String> failed) {
    Map<Integer, Document> pages = new TreeMap<>();
    try (Round round = round()) {
      round.run(
          IntStream.range(0, bookmarks.size()).boxed().toList(),
          i ->
              round
                  .fetch(WebAddresses.parse(bookmarks.get(i).url()), Map.of())
                  .thenApply(response -> page(bookmarks.get(i), response)),
          pages::put,
          (i, failure) -> failed.accept(bookmarks.get(i), String.valueOf(failure.getMessage())));
    }
    return List.copyOf(pages.values());
  }

  /** Stops the call that is under way, if any, and refuses further fetching. */
  @Override
  public void close() {
    closed = true;
  }

  private static Document page(Document bookmark, Response response) {
    WebContent content = response.content();
    if (!PAGE_TYPES.contains(response.mediaType())) {
      throw new Failure(response.url() + " is " + response.mediaType() + ", not a web page");
    }
    Document page = content.page();
    if (page.text().isEmpty()) {
      throw new Failure(response.url() + " has no text");
    }
    String title = page.title().isEmpty() ? bookmark.title() : page.title();
    return bookmark.toBuilder().title(title).text(page.text()).links(page.links()).build();
  }

  private WebContent download(String address) {
    List<Response> answer = new ArrayList<>();
    try (Round round = round()) {
      round.run(
          List.of(WebAddresses.parse(address)),
          url -> round.fetch(url, Map.of()),
          (url, response) -> answer.add(response),
          (url, failure) -> {
            throw failure;
          });
    }
    return answer.get(0).content();
  }

  private static WebContent load(String file) {
    try {
      return new WebContent(Files.readAllBytes(Path.of(file)), file, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Round round() {
    if (closed) {
      throw new CancellationException("the crawler is closed");
    }
    hosts.values().removeIf(Host::isForgettable);
    return new Round(settings, guard, hosts, () -> closed);
  }
}
