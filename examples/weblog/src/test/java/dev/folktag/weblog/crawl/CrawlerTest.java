package dev.folktag.weblog.crawl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.weblog.crawl.Visit.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CrawlerTest {
  private static final Instant NOW = Instant.parse("2024-03-01T00:00:00Z");
  private static final Set<String> HOSTS = Set.of("127.0.0.1", "a.test", "b.test");
  private static final List<Document> POSTS =
      List.of(Document.builder("1").text("Tea").tags("food").build());

  private final FeedServer server = new FeedServer();
  private final URI good = server.feed("/ann/feed", POSTS);
  private CrawlSettings settings =
      server
          .settings()
          .withAllowedHosts(HOSTS)
          .withTimeLimit(Duration.ofSeconds(20))
          .withClock(Clock.fixed(NOW, ZoneOffset.UTC));

  @AfterEach
  void stop() {
    server.close();
  }

  /** No name reaches DNS: each is the test's server, or unknown. */
  private Crawler crawler() {
    return new Crawler(
        settings,
        host -> {
          if (!HOSTS.contains(host)) {
            throw new UnknownHostException(host);
          }
          return new InetAddress[] {FeedServer.address()};
        });
  }

  private List<Result> crawl(Stream<Feed> feeds) {
    List<Result> results = new ArrayList<>();
    try (Crawler crawler = crawler()) {
      crawler.crawl(feeds.toList(), (feed, articles) -> results.add(new Result(feed, articles)));
    }
    return results;
  }

  private Result visit(Feed feed) {
    return crawl(Stream.of(feed)).get(0);
  }

  private Result visit(URI url) {
    return visit(Feed.of(url));
  }

  private static URI at(String host, URI url) {
    return URI.create(url.toString().replace("127.0.0.1", host));
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }

  @Test
  void crawl_directRedirectedOrAnnounced_givesTheSameArticlesOnce() {
    Document article = visit(good).articles().get(0);
    assertThat(article.url()).isEqualTo(server.url("/ann/1").toString());
    assertThat(article.site()).isEqualTo(good.getAuthority() + "/ann");
    assertThat(article.tags()).containsExactly("food");
    URI page =
        server.text(
            "/ann/", "text/html", "<link rel=alternate type=application/rss+xml href=feed>");
    for (URI url : List.of(good, server.redirect("/old", "/ann/feed"), page)) {
      Result first = visit(url);
      assertThat(first.articles()).containsExactly(article);
      assertThat(first.feed().url()).isEqualTo(url);
      assertThat(first.feed().due()).isEqualTo(NOW.plusSeconds(3600));
      assertThat(visit(first.feed())).isEqualTo(new Result(first.feed(), List.of()));
    }
  }

  @Test
  void crawl_feedWithOnlyADate_isAskedWhetherItChangedSince() {
    String date = "Thu, 29 Feb 2024 10:00:00 GMT";
    byte[] empty = "<rss version='2.0'><channel/></rss>".getBytes(UTF_8);
    URI url = server.answer("/dated", 200, empty, "Last-Modified", date);

    visit(visit(url).feed());

    assertThat(server.requests())
        .filteredOn(request -> request.path().equals("/dated"))
        .map(request -> request.headers().getFirst("If-Modified-Since"))
        .containsExactly(null, date);
  }

  @Test
  void host_afterARequest_restsForTheDelay() {
    Host host = new Host(settings.withHostDelay(Duration.ofSeconds(7)));

    host.rest(null);

    assertThat(host.nextTurn()).isEqualTo(NOW.plusSeconds(7));
  }

  @Test
  void crawl_ids_areSharedOnlyWithinAHost() {
    List<Document> post =
        List.of(Document.builder("1").url(at("a.test", server.url("/p")).toString()).build());
    URI one = server.feed("/one", post);
    String id = visit(at("a.test", one)).articles().get(0).id();
    assertThat(visit(at("a.test", server.feed("/two", post))).articles().get(0).id()).isEqualTo(id);
    assertThat(visit(at("b.test", one)).articles().get(0).id()).startsWith("b.test:");
  }

  @Test
  void crawl_itemsWithoutGuidOrGoodDate_keepTheirIdsAsTheFeedGrows() {
    String old = "<item><title>Old</title><pubDate>soon</pubDate></item></channel></rss>";
    List<Document> before = visit(server.text("/f", "text/xml", "<rss><channel>" + old)).articles();
    assertThat(
            visit(
                    server.text(
                        "/f", "text/xml", "<rss><channel><item><title>New</title></item>" + old))
                .articles())
        .hasSize(2)
        .endsWith(before.get(0));
  }

  @Test
  void crawl_badFeeds_nameTheirCauses() throws IOException {
    settings = settings.withSizeLimit(5000);
    byte[] bomb = gzip(new byte[100_000]);
    assertProblem(server.broken("/broken"), "cut off");
    assertProblem(server.url("/missing"), "404");
    assertProblem(server.redirect("/loop", "/loop"), "more redirects");
    assertProblem(server.redirect("/file", "file:///nothing"), "not an http");
    assertProblem(server.redirect("/away", "http://c.test/"), "c.test is unknown");
    assertProblem(server.answer("/coded", 200, bomb, "Content-Encoding", "gzip"), "larger");
    assertProblem(server.answer("/packed", 200, bomb), "larger");
    assertProblem(server.answer("/twice", 200, gzip(bomb)), "compressed again");
    assertProblem(
        server.text(
            "/xxe", "text/xml", "<!DOCTYPE rss [<!ENTITY x SYSTEM '" + good + "'>]><rss>&x;</rss>"),
        "never loaded");
    settings = settings.withTimeLimit(Duration.ofMillis(500));
    assertProblem(server.slow("/slow"), "took longer");
  }

  private void assertProblem(URI url, String cause) {
    Feed feed = visit(url).feed();
    assertThat(feed.problem()).contains(cause);
    assertThat(feed.failures()).isEqualTo(1);
  }

  @Test
  void crawl_failures_backOffAndObeyRetryAfter() {
    URI broken = server.broken("/broken");
    assertThat(visit(new Feed(broken, null, null, 2, NOW, null)).feed().due())
        .isEqualTo(NOW.plusSeconds(4 * 3600));
    assertThat(visit(new Feed(broken, null, null, 99, NOW, null)).feed().due())
        .isEqualTo(NOW.plusSeconds(86400));
    assertThat(visit(server.busy("/b", "7200")).feed().due()).isEqualTo(NOW.plusSeconds(7200));
    assertThat(visit(server.busy("/b", "Fri, 01 Mar 2024 03:00:00 GMT")).feed().due())
        .isEqualTo(NOW.plusSeconds(10800));
    assertThat(visit(server.busy("/b", "9".repeat(30))).feed().due())
        .isEqualTo(NOW.plusSeconds(86400));
  }

  @Test
  void crawl_robots_bindRedirectTargetsAndFailClosed() {
    server.text("/robots.txt", "text/plain", "User-agent: folktag\nDisallow: /ann/");
    assertProblem(server.redirect("/old", "/ann/feed"), "robots.txt forbids");
    assertThat(server.requests())
        .extracting(FeedServer.Request::path)
        .containsExactly("/robots.txt", "/old");
    server.answer("/robots.txt", 500, new byte[0]);
    assertProblem(good, "robots.txt answered with status 500");
  }

  @Test
  void crawl_longCrawlDelay_postponesWithoutBlame() {
    server.text("/robots.txt", "text/plain", "User-agent: *\nCrawl-delay: 600");
    assertThat(crawl(Stream.of(good, server.feed("/bob/feed", POSTS)).map(Feed::of)))
        .allMatch(result -> result.feed().failures() == 0)
        .extracting(result -> result.feed().due())
        .containsExactlyInAnyOrder(NOW.plusSeconds(3600), NOW.plusSeconds(600));
  }

  @Test
  void crawl_restingHost_holdsUpNoOtherAndStopsOnAnException() {
    settings = settings.withThreads(1);
    server.serve(
        "/robots.txt",
        exchange -> {
          boolean slow = exchange.getRequestHeaders().getFirst("Host").startsWith("a.test");
          FeedServer.send(
              exchange, 200, (slow ? "User-agent: *\nCrawl-delay: 50" : "").getBytes(UTF_8));
        });
    List<Feed> feeds =
        Stream.of("a.test", "a.test", "a.test", "b.test")
            .map(host -> Feed.of(at(host, good)))
            .toList();
    assertThatThrownBy(
            () ->
                crawler()
                    .crawl(
                        feeds,
                        (feed, articles) -> {
                          if (feed.url().getHost().equals("b.test")) {
                            throw new IllegalStateException("disk full");
                          }
                        }))
        .hasMessage("disk full");
    assertThat(server.requests())
        .filteredOn(request -> request.path().equals("/ann/feed"))
        .hasSizeBetween(1, 2);
  }

  @Test
  void crawl_interrupted_stops() {
    Thread caller = Thread.currentThread();
    URI url = server.serve("/interrupt", exchange -> caller.interrupt());
    assertThatThrownBy(() -> crawl(Stream.of(url, server.slow("/slow")).map(Feed::of)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void subscriptions_eachFormat_givesTheSameAddresses() {
    for (String list :
        List.of(
            "\uFEFF# mine\r\n\r\n A.test/feed \r\nftp://a.test/\r\nfeed://b.test # Bob\r\n",
            "<opml><body><outline><outline xmlUrl='https://a.test/feed'/></outline><outline xmlurl='http://b.test'/></body></opml>",
            "<weblogUpdates><weblog url='https://a.test' rssUrl='https://a.test/feed'/><weblog url='http://b.test'/></weblogUpdates>")) {
      assertThat(
              crawler()
                  .subscriptions(
                      server.text("/list", "text/plain", list).toString(),
                      skipped -> assertThat(skipped).contains("ftp:")))
          .containsExactly(URI.create("https://a.test/feed"), URI.create("http://b.test/"));
    }
  }

  @Test
  void pages_bookmarks_getTheirTextOrAreReported() {
    URI page =
        server.answer(
            "/tea",
            200,
            "<title>Tea</title><p>Caf\u00e9".getBytes(ISO_8859_1),
            "Content-Type",
            "text/html; charset=iso-8859-1");
    List<Document> bookmarks =
        Stream.of(page, server.text("/film", "video/mp4", "x"))
            .map(url -> Document.builder("b").url(url.toString()).tags("food").build())
            .toList();
    List<String> problems = new ArrayList<>();
    assertThat(crawler().pages(bookmarks, (bookmark, problem) -> problems.add(problem)))
        .containsExactly(bookmarks.get(0).toBuilder().title("Tea").text("Caf\u00e9").build());
    assertThat(problems).singleElement().asString().contains("not a web page");
  }
}
