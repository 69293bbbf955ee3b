package dev.folktag.weblog.crawl;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;

/** Makes single requests within the limits of time and size. */
final class Http implements AutoCloseable {
  /** The name that robots.txt knows the crawler by. */
  static final String AGENT = "folktag";

  private static final int ROBOTS_SIZE = 512 * 1024;
  private static final int GZIP_FIRST_BYTE = 0x1F;
  private static final Http1Config HEADER_LIMITS =
      Http1Config.custom().setMaxLineLength(32 * 1024).setMaxHeaderCount(200).build();

  private final CrawlSettings settings;
  private final CloseableHttpClient client;

  Http(CrawlSettings settings, AddressGuard guard) {
    this.settings = settings;
    Timeout limit = Timeout.of(settings.timeLimit());
    var connections =
        PoolingHttpClientConnectionManagerBuilder.create()
            .setDnsResolver(guard)
            .setConnectionFactory(
                ManagedHttpClientConnectionFactory.builder().http1Config(HEADER_LIMITS).build())
            .setDefaultConnectionConfig(
                ConnectionConfig.custom().setConnectTimeout(limit).setSocketTimeout(limit).build())
            .setMaxConnTotal(settings.threads())
            .build();
    client =
        HttpClients.custom()
            .setConnectionManager(connections)
            // No proxy: it would look up names itself, out of the guard's sight.
            .setRoutePlanner(new DefaultRoutePlanner(null))
            .setUserAgent(AGENT + "/0.1")
            .disableRedirectHandling()
            .disableAutomaticRetries()
            .disableCookieManagement()
            .build();
  }

  /** Fetches an address, and refuses a body over the size limit. */
  Response get(URI url, Map<String, String> headers) {
    return exchange(url, headers, this::whole);
  }

  /** Fetches a robots.txt, of which RFC 9309 lets a crawler read only the start. */
  Response getRobots(URI url) {
    return exchange(url, Map.of(), Http::firstLines);
  }

  private Response exchange(URI url, Map<String, String> headers, BodyReader reader) {
    HttpGet request = new HttpGet(url);
    headers.forEach(request::setHeader);
    // A host rests between requests, and may drop an idle connection just as it is used again.
    request.setHeader("Connection", "close");
    // A socket's timeout alone would let a body trickle in for ever.
    CompletableFuture<Boolean> late =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, settings.timeLimit().toMillis(), MILLISECONDS);
    var unused = late.thenRun(request::cancel);
    try {
      ClassicHttpResponse head = client.executeOpen(null, request, null);
      HttpEntity entity = head.getEntity();
      byte[] body =
          entity != null && head.getCode() / 100 == 2
              ? reader.read(entity.getContent())
              : new byte[0];
      return new Response(url, head, body, settings.clock().instant());
    } catch (UnknownHostException e) {
      throw new Failure("the host " + WebAddresses.host(url) + " is unknown", e);
    } catch (IOException | IllegalStateException e) {
      throw new Failure(
          late.isDone() || e instanceof SocketTimeoutException
              ? url + " took longer than the limit of " + settings.timeLimit().toMillis() + " ms"
              : url + " could not be read: " + e.getMessage(),
          e);
    } finally {
      // This drops the connection. Closing the response would first read it to its end.
      late.complete(false);
    }
  }

  /** A gzipped file is unpacked here, since a parser would do so without a limit. */
  private byte[] whole(InputStream in) throws IOException {
    byte[] body = limited(in);
    if (isGzip(body)) {
      try (InputStream plain = new GZIPInputStream(new ByteArrayInputStream(body))) {
        body = limited(plain);
      }
    }
    if (isGzip(body)) {
      throw new IOException("it is compressed again and again");
    }
    return body;
  }

  private byte[] limited(InputStream in) throws IOException {
    byte[] body = in.readNBytes(settings.sizeLimit() + 1);
    if (body.length > settings.sizeLimit()) {
      throw new IOException("it is larger than the limit of " + settings.sizeLimit() + " bytes");
    }
    return body;
  }

  private static boolean isGzip(byte[] body) {
    return body.length > 0 && body[0] == GZIP_FIRST_BYTE;
  }

  /** Half of a rule would match more than the whole does. */
  private static byte[] firstLines(InputStream in) throws IOException {
    byte[] start = in.readNBytes(ROBOTS_SIZE);
    int end = start.length;
    while (start.length == ROBOTS_SIZE
        && end > 0
        && start[end - 1] != '\n'
        && start[end - 1] != '\r') {
      end--;
    }
    return Arrays.copyOf(start, end);
  }

  /** Ends the requests that are under way too. */
  @Override
  public void close() {
    client.close(CloseMode.IMMEDIATE);
  }

  private interface BodyReader {
    byte[] read(InputStream in) throws IOException;
  }
}
