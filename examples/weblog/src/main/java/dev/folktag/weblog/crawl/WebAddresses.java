package dev.folktag.weblog.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.IDN;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes web addresses, as people and servers write them, fit to request and to compare. */
final class WebAddresses {
  private static final Pattern ILLEGAL =
      Pattern.compile("[^\\w.~!$&'()*+,;=:@/?%-]|%(?!\\p{XDigit}{2})");
  private static final Pattern WITHOUT_SCHEME =
      Pattern.compile("(?U)[\\w-]++\\.[\\w.-]++(:\\d++)?(/.*)?");

  private WebAddresses() {}

  /** Parses an entry in a list of feeds, which may lack a scheme or have {@code feed:}. */
  static URI subscription(String entry) {
    String address = entry.replaceFirst("(?i)^feed://", "http://").replaceFirst("(?i)^feed:", "");
    return parse(WITHOUT_SCHEME.matcher(address).matches() ? "https://" + address : address);
  }

  /** Returns an http or https address without its fragment, or throws a {@link Failure}. */
  static URI parse(String address) {
    try {
      // Unlike URI, URL takes the spaces and other characters that browsers take.
      URL url = new URL(address);
      if (!url.getProtocol().matches("https?")
          || url.getHost().isEmpty()
          || url.getPort() > 65535) {
        throw new MalformedURLException();
      } else if (url.getUserInfo() != null) {
        throw new Failure(
            "an address at " + url.getHost() + " has a user name, and the crawler does not log in");
      }
      String host = IDN.toASCII(url.getHost()).toLowerCase(Locale.ROOT);
      String port =
          url.getPort() < 0 || url.getPort() == url.getDefaultPort() ? "" : ":" + url.getPort();
      String file = (url.getPath().isEmpty() ? "/" : "") + url.getFile();
      String escaped =
          ILLEGAL
              .matcher(file)
              .replaceAll(found -> URLEncoder.encode(found.group(), UTF_8).replace("+", "%20"));
      return URI.create(url.getProtocol() + "://" + host + port + escaped);
    } catch (MalformedURLException | IllegalArgumentException e) {
      throw notWeb(address, e);
    }
  }

  static URI resolve(URI base, String reference) {
    try {
      // URL would drop the last part of the path before a lone query.
      String whole = reference.startsWith("?") ? base.getRawPath() + reference : reference;
      return parse(new URL(base.toURL(), whole).toString());
    } catch (MalformedURLException e) {
      throw notWeb(reference, e);
    }
  }

  /** Unlike {@link URI#getHost}, this knows names with underscores. */
  static String host(URI url) {
    return url.getRawAuthority().replaceFirst(":\\d+$", "");
  }

  private static Failure notWeb(String address, Exception cause) {
    return new Failure("not an http or https address: \"" + address + "\"", cause);
  }
}
