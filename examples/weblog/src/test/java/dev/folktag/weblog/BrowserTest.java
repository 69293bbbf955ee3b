package dev.folktag.weblog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.weblog.browse.Browser;
import dev.folktag.weblog.crawl.Crawler;
import dev.folktag.weblog.crawl.Feed;
import dev.folktag.weblog.crawl.FeedServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** From feeds on loopback to pages, over HTTP and in Chromium. */
class BrowserTest {
  private static final String MARKUP = "<script>alert(1)</script>";

  @TempDir static Path folder;
  private static Weblog weblog;
  private static Browser browser;

  @BeforeAll
  static void crawlAndTrain() throws IOException {
    weblog =
        new Weblog(
            folder.resolve("weblog.db"),
            Clock.offset(Clock.systemUTC(), Duration.ofDays(9)),
            line -> {});
    browser =
        new Browser(
            weblog.store(),
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            List.of("tags.invalid"),
            line -> {});
    assertThat(get("/", "localhost")).contains("no articles yet");
    try (FeedServer sites = new FeedServer();
        FeedServer busy = new FeedServer();
        Crawler crawler = new Crawler(sites.settings())) {
      List<URI> feeds =
          new ArrayList<>(
              List.of(sites.slow("/slow"), sites.broken("/broken"), busy.busy("/feed", "1")));
      for (int site = 0; site < 6; site++) {
        URI feed = sites.feed("/" + site + "/feed", Posts.range(50 * site, 50 * site + 50));
        feeds.add(site == 0 ? sites.redirect("/moved", feed.toString()) : feed);
      }
      weblog.store().feeds().add(feeds);
      assertThat(weblog.crawl(crawler)).isEqualTo(300);
      assertThat(weblog.store().feeds().all())
          .filteredOn(feed -> feed.problem() != null)
          .extracting(Feed::url)
          .hasSameElementsAs(feeds.subList(0, 3));
      browser.refresh();
      assertThat(get("/", "localhost")).contains("no model yet", "diary");
      assertThat(weblog.train(false)).isTrue();

      sites.feed("/slow", List.of(Posts.uncategorised(3000)));
      assertThat(weblog.crawl(crawler)).isEqualTo(1);
      assertThat(sites.requests())
          .filteredOn(request -> request.headers().containsKey("If-None-Match"))
          .hasSizeGreaterThanOrEqualTo(6);
    }
    weblog
        .store()
        .articles()
        .add(
            Corpus.of(
                Document.builder("x")
                    .title(MARKUP)
                    .text(MARKUP)
                    .tags("\">" + MARKUP)
                    .url("javascript:alert(1)")
                    .build()));
    browser.refresh();
  }

  @AfterAll
  static void close() {
    browser.close();
    weblog.close();
  }

  /** By socket, since the JDK's clients will not set Host. */
  private static String get(String address, String host) throws IOException {
    try (Socket socket = new Socket(browser.url().getHost(), browser.url().getPort())) {
      socket
          .getOutputStream()
          .write(("GET " + address + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void pages_markupFromAFeed_staysText() throws IOException {
    for (String address : List.of("/", "/articles", "/articles/302", "/tags?q=%3Cscript%3E")) {
      assertThat(get(address, "localhost"))
          .contains("&lt;script&gt;", "default-src 'none'")
          .doesNotContain("<script", "javascript:");
    }
  }

  @Test
  void pages_badRequests_areRefused() throws IOException {
    assertThat(get("/", "other.invalid")).contains(" 403 ").doesNotContain("music");
    assertThat(get("/", "tags.invalid:80")).contains(" 200 ", "music");
    assertThat(get("/articles?after=x", "localhost")).contains(" 400 ", "malformed");
    assertThat(get("/articles/999", "localhost")).contains(" 404 ", "no such article");
    assertThat(get("/articles?tag=music&tag=unknown", "localhost")).contains(">0 articles<");
  }

  @Test
  void pages_inChromium_leadFromTheCloudToAnExplanation() {
    ChromeDriver page = Chromium.start(folder.resolve("profile"));
    try {
      page.get(browser.url().toString());
      assertThat(texts(page, "#tags a")).hasSameElementsAs(Posts.SUBJECTS);
      page.findElement(By.linkText(Posts.SUBJECTS.get(1))).click();
      List<String> seen = new ArrayList<>(texts(page, "article h2"));
      while (!page.findElements(By.linkText("Older")).isEmpty()) {
        page.findElement(By.linkText("Older")).click();
        seen.addAll(texts(page, "article h2"));
      }
      assertThat(seen)
          .doesNotHaveDuplicates()
          .containsSubsequence(
              IntStream.range(0, 100).mapToObj(i -> "Post " + (298 - 3 * i)).toList());

      page.findElement(By.id("related")).findElement(By.partialLinkText("diary")).click();
      assertThat(texts(page, "h1")).containsExactly(Posts.SUBJECTS.get(1) + " + diary");
      assertThat(texts(page, "article")).allMatch(text -> text.contains("diary"));

      page.findElement(By.linkText("Hierarchy")).click();
      page.findElement(By.linkText("music")).click();
      WebElement newest = page.findElement(By.tagName("article"));
      assertThat(newest.getText()).contains("Post 3000", "Predicted").doesNotContain("Author");
      newest.findElement(By.className("why")).click();
      assertThat(page.findElement(By.id("why")).getText())
          .contains("Why music?")
          .containsAnyOf("guitar", "chord", "drum");
    } finally {
      page.quit();
    }
  }

  private static List<String> texts(ChromeDriver page, String selector) {
    return page.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }
}
