package dev.folktag.weblog.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.folktag.core.Document;
import java.net.URI;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Turns a feed's items into articles. A feed is believed only about the host that served it: all
 * its ids and its site start with that host's name.
 */
final class FeedArticles {
  private static final Pattern TRACKING = Pattern.compile("utm_\\w+=.*");

  private final URI feed;
  private final Instant now;
  private final Map<String, Set<List<String>>> itemsByLink;
  private final Map<String, Set<List<String>>> itemsByGuid;

  private FeedArticles(List<Document> items, URI feed, Instant now) {
    this.feed = feed;
    this.now = now;
    itemsByLink = group(items, Document::url);
    itemsByGuid = group(items, Document::id);
  }

  /** Returns the different articles among the items that an address served. */
  static List<Document> of(List<Document> items, URI feed, Instant now) {
    Map<String, Document> byId = new LinkedHashMap<>();
    items.stream()
        .map(new FeedArticles(items, feed, now)::article)
        .forEach(article -> byId.putIfAbsent(article.id(), article));
    return List.copyOf(byId.values());
  }

  private static Map<String, Set<List<String>>> group(
      List<Document> items, Function<Document, String> key) {
    return items.stream()
        .collect(
            groupingBy(
                key,
                mapping(
                    item -> List.of(item.id(), item.url(), item.title(), item.text()), toSet())));
  }

  private Document article(Document item) {
    Optional<URI> link = link(item.url());
    int hash = item.url().indexOf('#');
    // Some weblogs have a page for each day, and an anchor for each article.
    String anchor = hash < 0 ? "" : item.url().substring(hash);
    String id =
        link.filter(url -> isOwn(url) && isAlone(itemsByLink, item.url()))
            .map(url -> place(url) + anchor)
            .filter(place -> !place.equals(host(feed)) && !place.equals(site(item)))
            .orElseGet(() -> place(feed) + " " + nameInFeed(item));
    return item.toBuilder()
        .id(id)
        .url(link.map(url -> url + anchor).orElse(""))
        .site(site(item))
        .date(item.date().map(date -> date.isAfter(now) ? now : date).orElse(null))
        .build();
  }

  /** Returns an item's guid or, where that tells it from no other, a digest of what it says. */
  private String nameInFeed(Document item) {
    if (!item.id().isEmpty() && isAlone(itemsByGuid, item.id())) {
      return item.id();
    }
    return UUID.nameUUIDFromBytes(
            String.join("\n", item.url(), item.title(), item.text()).getBytes(UTF_8))
        .toString();
  }

  /** One host may serve many weblogs, its own under paths or, as a feed service, other hosts'. */
  private String site(Document item) {
    return place(absolute(item.site()).filter(this::isOwn).orElse(feed));
  }

  private static boolean isAlone(Map<String, Set<List<String>>> items, String key) {
    return items.getOrDefault(key, Set.of()).size() == 1;
  }

  private boolean isOwn(URI url) {
    return host(url).equals(host(feed));
  }

  private Optional<URI> link(String address) {
    return address.isEmpty()
        ? Optional.empty()
        : ifValid(address, text -> WebAddresses.resolve(feed, text));
  }

  private static Optional<URI> absolute(String address) {
    return ifValid(address, WebAddresses::parse);
  }

  private static Optional<URI> ifValid(String address, Function<String, URI> parser) {
    try {
      return Optional.of(parser.apply(address));
    } catch (Failure e) {
      return Optional.empty();
    }
  }

  /** Returns an address without what varies between mentions of the same page. */
  private static String place(URI url) {
    List<String> query =
        Arrays.stream(Optional.ofNullable(url.getRawQuery()).orElse("").split("&"))
            .filter(part -> !part.isEmpty() && !TRACKING.matcher(part).matches())
            .toList();
    return host(url)
        + url.getRawPath().replaceFirst("/$", "")
        + (query.isEmpty() ? "" : "?" + String.join("&", query));
  }

  private static String host(URI url) {
    return url.getRawAuthority().replaceFirst("^www\\.", "");
  }
}
