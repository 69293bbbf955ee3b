package dev.folktag.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Suggests tags for a posted text, and takes up a retrained model without dropping a request. */
public final class SuggestionService implements AutoCloseable {
  private static final int MAX_BYTES = 1 << 20;

  private final Path file;
  private final HttpServer server;
  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(4);

  /** A model is immutable, so a swap is one write, and requests need no lock. */
  private volatile TagModel model;

  SuggestionService(Path file, int port) throws IOException {
    this.file = file;
    model = Folktag.load(file);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", this::suggest);
    server.setExecutor(threads);
    server.start();
    var unused = threads.scheduleWithFixedDelay(this::refresh, 1, 1, SECONDS);
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: SuggestionService MODEL PORT");
    }
    SuggestionService service = new SuggestionService(Path.of(args[0]), Integer.parseInt(args[1]));
    System.out.println("POST a text to http://localhost:" + service.port());
  }

  int port() {
    return server.getAddress().getPort();
  }

  /** The header tells cheaply whether the file holds another model. */
  synchronized void refresh() {
    try {
      if (!Folktag.header(file).id().equals(model.id())) {
        model = Folktag.load(file);
      }
    } catch (IOException | FolktagException e) {
      System.err.println("keeping model " + model.id() + ": " + e);
    }
  }

  private void suggest(HttpExchange exchange) throws IOException {
    byte[] text = exchange.getRequestBody().readNBytes(MAX_BYTES + 1);
    if (text.length > MAX_BYTES) {
      reply(exchange, 413, "the text is over " + MAX_BYTES + " bytes\n");
      return;
    }
    var tags = model.tag(new String(text, UTF_8));
    reply(exchange, 200, tags.stream().map(tag -> tag + "\n").collect(joining()));
  }

  private static void reply(HttpExchange exchange, int status, String body) throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
