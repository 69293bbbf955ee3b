package dev.folktag.core.internal;

import dev.folktag.core.Document;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whose vocabulary a document's tags come from. */
public final class Sites {
  // Not java.net.URI, which refuses many addresses that browsers and feeds accept.
  private static final Pattern HOST =
      Pattern.compile("(?i)^(?:[a-z][a-z0-9+.-]*+:)?//(?:[^/?#@]*+@)?(?:www\\.)?([^/?#:]{1,255})");

  private Sites() {}

  /** Returns a document's site, else its author, else its URL's host; empty if it has none. */
  public static String of(Document document) {
    if (!document.site().isEmpty()) {
      return document.site();
    } else if (!document.author().isEmpty()) {
      return document.author();
    }
    Matcher host = HOST.matcher(document.url().strip());
    // Only the host, which is short: lower-casing some letters takes quadratic time.
    return host.find() ? host.group(1).toLowerCase(Locale.ROOT) : "";
  }
}
