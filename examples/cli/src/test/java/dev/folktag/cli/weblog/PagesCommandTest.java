package dev.folktag.cli.weblog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.folktag.cli.Run;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagesCommandTest {
  @Test
  void pages_oneOfTwoIsMissing_writesOneAndReportsTheOther(@TempDir Path folder)
      throws IOException {
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/tea",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("<title>Tea</title>Steep it.".getBytes(UTF_8));
          }
        });
    server.start();
    try {
      String site = "http://127.0.0.1:" + server.getAddress().getPort();
      String bookmarks =
          "<posts><post href='"
              + site
              + "/tea' tag='food'/><post href='"
              + site
              + "/gone' tag='x'/></posts>";
      Path corpus = folder.resolve("pages.jsonl");
      Run run =
          Run.withInput(
              bookmarks,
              "weblog",
              "pages",
              "-",
              "-o",
              corpus,
              "--allow-host=127.0.0.1",
              "--host-delay=0");
      assertThat(run.err()).contains("/gone answered with status 404", "1 page for 2 bookmarks");
      assertThat(corpus).content(UTF_8).contains("Steep it.", "\"food\"").hasLineCount(1);
    } finally {
      server.stop(0);
    }
  }
}
