package dev.folktag.weblog.crawl;

import dev.folktag.formats.WebContent;
import dev.folktag.formats.charsets.Encodings;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpResponse;
import org.jspecify.annotations.Nullable;

/** A server's answer to one request. Only a success has a body. */
record Response(URI url, HttpResponse head, byte[] body, Instant received) {
  /** The longest that a server's word or a run of failures keeps the crawler away. */
  static final Duration LONGEST_REST = Duration.ofDays(1);

  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  int status() {
    return head.getCode();
  }

  boolean isSuccess() {
    return status() / 100 == 2;
  }

  boolean isBusy() {
    return status() == 429 || status() == 503;
  }

  @Nullable String header(String name) {
    Header header = head.getFirstHeader(name);
    return header == null ? null : header.getValue();
  }

  Optional<URI> redirect() {
    return Optional.ofNullable(header("Location"))
        .filter(location -> REDIRECTS.contains(status()))
        .map(location -> WebAddresses.resolve(url, location));
  }

  /** Returns when a busy server wants to be asked again. */
  Optional<Instant> retryAfter() {
    String value = header("Retry-After");
    if (value == null || !isBusy()) {
      return Optional.empty();
    }
    Instant latest = received.plus(LONGEST_REST);
    Instant asked =
        value.matches("\\d+")
            ? value.length() > 9 ? latest : received.plusSeconds(Long.parseLong(value))
            : DateUtils.parseStandardDate(value);
    return Optional.ofNullable(asked).map(time -> time.isAfter(latest) ? latest : time);
  }

  /** Returns the media type in lower case, or "" if the server named none. */
  String mediaType() {
    return contentType().map(type -> type.getMimeType().toLowerCase(Locale.ROOT)).orElse("");
  }

  /** Returns the body, or throws the {@link Failure} of an answer that is no success. */
  WebContent content() {
    if (!isSuccess()) {
      throw Failure.of(this);
    }
    return new WebContent(body, url.toString(), encoding());
  }

  /** As in a browser, an unknown name counts as none. */
  private @Nullable Charset encoding() {
    try {
      return contentType()
          .map(type -> type.getParameter("charset"))
          .map(Encodings::forLabel)
          .orElse(null);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private Optional<ContentType> contentType() {
    return Optional.ofNullable(header("Content-Type")).map(ContentType::parseLenient);
  }
}
