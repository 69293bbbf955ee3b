package dev.folktag.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** Finds the words in an address. Unlike {@link java.net.URI}, it accepts any string. */
final class UrlWords {
  private UrlWords() {}

  /** Returns an address without its scheme, user name and password, and with escapes decoded. */
  static String readable(String url) {
    // Twice, since an address passed as a parameter of another is escaped twice.
    return decode(decode(withoutSchemeAndUser(url.strip())));
  }

  private static String withoutSchemeAndUser(String url) {
    int start = schemeLength(url);
    if (!url.startsWith("//", start)) {
      return url.substring(start);
    }
    start += 2;
    for (int i = start; i < url.length() && "/?#".indexOf(url.charAt(i)) < 0; i++) {
      if (url.charAt(i) == '@') {
        start = i + 1;
      }
    }
    return url.substring(start);
  }

  /** Counts the colon too. The host of "example.org:8080" is not a scheme, because of its dot. */
  private static int schemeLength(String url) {
    for (int i = 0; i < url.length(); i++) {
      char c = url.charAt(i);
      if (c == ':') {
        return i + 1;
      } else if (!Character.isLetterOrDigit(c) && c != '+' && c != '-') {
        break;
      }
    }
    return 0;
  }

  /** Keeps a stray percent sign. Bytes that are not UTF-8 become U+FFFD, which ends a token. */
  private static String decode(String url) {
    if (url.indexOf('%') < 0) {
      return url;
    }
    byte[] bytes = url.getBytes(UTF_8);
    int length = 0;
    int i = 0;
    while (i < bytes.length) {
      byte next = bytes[i++];
      if (next == '%'
          && i + 1 < bytes.length
          && HexFormat.isHexDigit(bytes[i])
          && HexFormat.isHexDigit(bytes[i + 1])) {
        next =
            (byte) (16 * HexFormat.fromHexDigit(bytes[i]) + HexFormat.fromHexDigit(bytes[i + 1]));
        i += 2;
      }
      bytes[length++] = next;
    }
    return new String(bytes, 0, length, UTF_8);
  }
}
