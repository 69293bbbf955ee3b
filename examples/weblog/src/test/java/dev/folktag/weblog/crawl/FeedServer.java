package dev.folktag.weblog.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.folktag.core.Document;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Weblogs on loopback, good and bad. Each method that serves a path returns its address, and
 * replaces what was there. Any other path, robots.txt among them, is not found.
 */
public final class FeedServer implements AutoCloseable {
  /** A request that has arrived. */
  public record Request(String path, Headers headers, Instant time) {}

  private final Map<String, HttpHandler> handlers = new ConcurrentHashMap<>();
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  /** Starts on a free port. */
  public FeedServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(address(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  static InetAddress address() throws java.net.UnknownHostException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  /** Returns the host that a crawler must allow. */
  public String host() {
    return "127.0.0.1";
  }

  /** Returns settings that allow this server, never rest, and give up on a slow feed in 2 s. */
  public CrawlSettings settings() {
    return CrawlSettings.DEFAULT
        .withAllowedHosts(Set.of(host()))
        .withHostDelay(Duration.ZERO)
        .withTimeLimit(Duration.ofSeconds(2));
  }

  /** Returns the address of a path. */
  public URI url(String path) {
    return URI.create("http://" + host() + ":" + server.getAddress().getPort() + path);
  }

  /** Returns the requests so far, in order. */
  public List<Request> requests() {
    return List.copyOf(requests);
  }

  /**
   * Serves articles as RSS, or 304 to one who has them. The feed's folder is its site, so {@code
   * /ann/feed} and {@code /bob/feed} are two sites. An article without a URL gets one there.
   */
  public URI feed(String path, List<Document> articles) {
    String rss = rss(url(path).resolve(".").toString(), articles);
    String etag = "\"" + rss.hashCode() + "\"";
    return serve(
        path,
        exchange -> {
          exchange.getResponseHeaders().set("ETag", etag);
          if (etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
            exchange.sendResponseHeaders(304, -1);
          } else {
            send(exchange, 200, rss.getBytes(UTF_8), "Content-Type", "application/rss+xml");
          }
        });
  }

  /** Serves text in UTF-8. */
  public URI text(String path, String type, String text) {
    return answer(path, 200, text.getBytes(UTF_8), "Content-Type", type);
  }

  /** Answers 429, which makes a crawler leave the whole server alone for as long as it says. */
  public URI busy(String path, String retryAfter) {
    return answer(path, 429, new byte[0], "Retry-After", retryAfter);
  }

  /** Redirects to a path or address. */
  public URI redirect(String path, String location) {
    return answer(path, 301, new byte[0], "Location", location);
  }

  /** Serves a feed that trickles in and never ends. */
  public URI slow(String path) {
    return serve(
        path,
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          try {
            while (true) {
              exchange.getResponseBody().write(' ');
              exchange.getResponseBody().flush();
              Thread.sleep(20);
            }
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
  }

  /** Serves a feed that is cut off. */
  public URI broken(String path) {
    return text(path, "application/rss+xml", "<rss version='2.0'><channel><item><title>Half");
  }

  /** Gives a fixed answer, whose headers are names and values in turn. */
  public URI answer(String path, int status, byte[] body, String... headers) {
    return serve(path, exchange -> send(exchange, status, body, headers));
  }

  /** Serves a path in any way. */
  public URI serve(String path, HttpHandler handler) {
    handlers.put(path, handler);
    return url(path);
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      requests.add(new Request(path, exchange.getRequestHeaders(), Instant.now()));
      handlers.getOrDefault(path, missing -> send(missing, 404, new byte[0])).handle(exchange);
    }
  }

  static void send(HttpExchange exchange, int status, byte[] body, String... headers)
      throws IOException {
    for (int i = 0; i < headers.length; i += 2) {
      exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
    }
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    exchange.getResponseBody().write(body);
  }

  static String rss(String site, List<Document> articles) {
    return articles.stream()
        .map(FeedServer::item)
        .collect(
            joining(
                "", "<rss version='2.0'><channel>" + element("link", site), "</channel></rss>"));
  }

  private static String item(Document article) {
    return "<item>"
        + element("guid", article.id())
        + element("link", article.url().isEmpty() ? article.id() : article.url())
        + element("title", article.title())
        + element("description", "<p>" + escape(article.text()) + "</p>")
        + element("author", article.author())
        + element("pubDate", article.date().map(Instant::toString).orElse(""))
        + article.tags().stream().map(tag -> element("category", tag)).collect(joining())
        + "</item>\n";
  }

  private static String element(String name, String text) {
    return text.isEmpty() ? "" : "<" + name + ">" + escape(text) + "</" + name + ">";
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
