package dev.folktag.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.RelatedTags;
import dev.folktag.core.folksonomy.TagFrequency;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.weblog.Weblog;
import dev.folktag.weblog.browse.Browser;
import dev.folktag.weblog.browse.Cursor;
import dev.folktag.weblog.browse.Links;
import dev.folktag.weblog.crawl.Feed;
import dev.folktag.weblog.store.Articles;
import dev.folktag.weblog.store.Labels;
import dev.folktag.weblog.store.Store;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times the weblog application. {@code fill CORPUS DB} trains on the start of a corpus and repeats
 * it up to 500,000 articles; {@code time CORPUS DB} then times pages, and feeds of its documents.
 */
public final class WeblogBenchmark {
  private static final int ARTICLES = 500_000;
  private static final int TRAINED_ON = 20_000;
  private static final int FEEDS = 400;
  private static final int PER_FEED = 50;
  private static final int ROUNDS = 20;

  private WeblogBenchmark() {}

  /** Runs one of the two steps. */
  public static void main(String[] args) throws IOException {
    if (args.length != 3 || !List.of("fill", "time").contains(args[0])) {
      throw new IllegalArgumentException("usage: WeblogBenchmark fill|time CORPUS DB");
    }
    Corpus corpus = CorpusFiles.open(Path.of(args[1]));
    try (Weblog weblog = new Weblog(Path.of(args[2]), Clock.systemUTC(), WeblogBenchmark::log)) {
      if (args[0].equals("fill")) {
        fill(weblog, corpus);
      } else {
        timePages(weblog.store());
        List<Document> documents = start(corpus).toList();
        timeFeeds(weblog.store(), documents);
        timeFeeds(weblog.store(), documents); // Again, now that the JVM is warm.
      }
    }
  }

  private static Corpus start(Corpus corpus) {
    return () -> corpus.documents().limit(TRAINED_ON);
  }

  private static void fill(Weblog weblog, Corpus corpus) {
    Articles articles = weblog.store().articles();
    articles.add(start(corpus));
    weblog.train(true);
    while (articles.count() < ARTICLES) {
      long count = articles.count();
      articles.add(
          () ->
              corpus
                  .documents()
                  .limit(ARTICLES - count)
                  .map(d -> d.toBuilder().id(count + "/" + d.id()).build()));
    }
  }

  private static void timePages(Store store) throws IOException {
    List<String> pages = worstPages(store);
    long start = System.nanoTime();
    InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (Browser browser = new Browser(store, loopback, List.of(), WeblogBenchmark::log)) {
      System.out.printf(
          "%,d articles, served after %.0f ms%n", store.articles().count(), since(start));
      double[][] millis = new double[pages.size()][ROUNDS];
      for (int round = 0; round < ROUNDS; round++) {
        for (int page = 0; page < pages.size(); page++) {
          long asked = System.nanoTime();
          try (InputStream in = browser.url().resolve(pages.get(page)).toURL().openStream()) {
            in.readAllBytes();
          }
          millis[page][round] = since(asked);
        }
      }
      System.out.println("  first  median   worst of the rest, in ms");
      for (int page = 0; page < pages.size(); page++) {
        double[] rest = Arrays.stream(millis[page]).skip(1).sorted().toArray();
        System.out.printf(
            "%7.1f %7.1f %7.1f  %s%n",
            millis[page][0], rest[rest.length / 2], rest[rest.length - 1], pages.get(page));
      }
    }
  }

  private static List<String> worstPages(Store store) {
    List<Labels> all = new ArrayList<>();
    store.articles().forEachLabels(all::add);
    RelatedTags related =
        RelatedTags.of(
            () ->
                all.stream()
                    .map(
                        labels ->
                            Document.builder("")
                                .tags(
                                    Stream.concat(
                                            labels.categories().stream(),
                                            labels.predicted().stream())
                                        .toList())
                                .build()));
    List<TagFrequency> byUse = related.to(List.of(), Integer.MAX_VALUE);
    System.out.println("commonest: " + byUse.subList(0, 2));
    List<String> tags = byUse.stream().map(TagFrequency::tag).toList();
    String top = tags.get(0);
    Set<String> companions =
        related.to(List.of(top), Integer.MAX_VALUE).stream()
            .map(TagFrequency::tag)
            .collect(Collectors.toSet());
    String rare = tags.get(tags.size() - 1);
    String apart =
        tags.stream().skip(1).filter(tag -> !companions.contains(tag)).findFirst().orElse(rare);
    Labels old = all.get(all.size() - 1000);
    Cursor deep = new Cursor(old.time().toEpochMilli(), old.id());
    Labels busiest = Collections.max(all, Comparator.comparingInt(l -> l.predicted().size()));
    return List.of(
        "/",
        "/hierarchy",
        "/tags?q=e",
        Links.articles(List.of()),
        Links.older(List.of(), deep),
        Links.tag(top),
        Links.older(List.of(top), deep),
        Links.articles(tags.subList(0, 2)),
        Links.articles(tags.subList(0, 5)),
        Links.articles(List.of(top, rare)),
        Links.articles(List.of(top, apart)),
        Links.article(busiest.id()));
  }

  /** From feed XML in memory to a commit for each feed. The feeds are removed afterwards. */
  private static void timeFeeds(Store store, List<Document> documents) {
    Map<URI, byte[]> feeds = new LinkedHashMap<>();
    for (int feed = 0; feed < FEEDS; feed++) {
      feeds.put(URI.create("https://feed" + feed + ".invalid/"), rss(documents, feed * PER_FEED));
    }
    store.feeds().add(List.copyOf(feeds.keySet()));
    long start = System.nanoTime();
    int stored = 0;
    for (Map.Entry<URI, byte[]> feed : feeds.entrySet()) {
      try (Stream<Document> items =
          CorpusFiles.read(new ByteArrayInputStream(feed.getValue()), "feed.xml")) {
        stored += store.feeds().visited(Feed.of(feed.getKey()), items.toList());
      }
    }
    System.out.printf(
        "%,d articles parsed, tagged and stored, %,.0f a second%n",
        stored, 1e3 * stored / since(start));
    feeds.keySet().forEach(url -> store.feeds().remove(url.toString(), true));
  }

  private static byte[] rss(List<Document> documents, int from) {
    StringBuilder xml = new StringBuilder("<rss version='2.0'><channel>");
    for (int i = from; i < from + PER_FEED; i++) {
      Document document = documents.get(i % documents.size());
      xml.append("<item>")
          .append(element("guid", "item-" + i))
          .append(element("title", document.title()))
          .append(element("description", document.text()));
      document.tags().forEach(tag -> xml.append(element("category", tag)));
      xml.append("</item>");
    }
    return xml.append("</channel></rss>").toString().getBytes(UTF_8);
  }

  private static String element(String name, String text) {
    return "<%s><![CDATA[%s]]></%s>".formatted(name, text.replace("]]>", "]] >"), name);
  }

  private static void log(String line) {
    System.err.println(line);
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e6;
  }
}
