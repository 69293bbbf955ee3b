package dev.folktag.weblog.crawl;

import java.net.URI;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept about a feed between visits.
 *
 * @param url the address that was subscribed to, which redirects do not change
 * @param etag the server's name for the version last read
 * @param lastModified the server's date for that version
 * @param failures how many visits in a row have failed
 * @param due when to visit next
 * @param problem what went wrong on the last visit, if anything; it may quote the server
 */
public record Feed(
    URI url,
    @Nullable String etag,
    @Nullable String lastModified,
    int failures,
    Instant due,
    @Nullable String problem) {

  /** Returns a feed that was never visited, and is due at once. */
  public static Feed of(URI url) {
    return new Feed(url, null, null, 0, Instant.EPOCH, null);
  }
}
