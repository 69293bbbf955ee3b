package dev.folktag.text;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes the secrets that their place gives away, whatever they look like: the user and password
 * of an address, the values in its query, and what follows a name such as "password".
 */
final class Credentials {
  /** Ends a secret. Chinese, Japanese and Korean put no space after one. */
  private static final String END = "\\s\"<>\\u2E80-\\uFFFF";

  /** A password may hold any sign, but digits before a slash are a port. */
  private static final Pattern USER =
      Pattern.compile(
          "[^\\s/?#:\\[]*+:(?!\\d++[/?#])[^\\s\"<>@]{0,255}+@(?:[^\\s\"<>]{0,255}(?<!/)@)?"
              + "|[^\\s\"<>/?#]*@");

  /** Of an address without a scheme, as in root:secret@host. */
  private static final Pattern PASSWORD = Pattern.compile("[^/:" + END + "]+@[\\w.-]*+");

  private static final Pattern QUERY_VALUE = Pattern.compile("[^&#" + END + "]++");

  /** A value that is itself an address stays, and its own query comes next. */
  private static final Pattern NOT_AN_ADDRESS =
      Pattern.compile("(?!(?:https?(?::|%3[Aa]))?(?:/|%2[Ff]))" + QUERY_VALUE.pattern());

  private static final Pattern SECRET_VALUE =
      Pattern.compile(
          "(?!:)[=>]?\\h*+(?:(?i:basic|bearer|token)\\h++)?"
              + "(?:\"[^\"\\n]*+\"|'[^'\\n]*+'|\"?[^"
              + END
              + "]++)");

  /** Any parameter may carry a token, so only those that name a subject keep their values. */
  private static final Set<String> SUBJECTS =
      Set.of(
          "q query search keyword keywords tag tags cat category topic subject title page lang"
              .split(" ", -1));

  /** How the names of secrets end. */
  private static final List<String> SECRET_NAMES =
      List.of(
          ("password passwd passphrase pwd _pass secret token authorization"
                  + " _key -key apikey accesskey accountkey privatekey secretkey")
              .split(" ", -1));

  private Credentials() {}

  /** Returns the text without them, and with ASCII's percent-escapes decoded, which hide them. */
  static String remove(String text) {
    // An escaped & or space ends no secret, so look before decoding too. An address that is a
    // parameter of another is escaped twice.
    String rest = withoutVisible(text);
    for (int depth = 0; depth < 2 && rest.indexOf('%') >= 0; depth++) {
      String decoded = decode(rest);
      if (decoded.length() == rest.length()) {
        break;
      }
      rest = withoutVisible(decoded);
    }
    return rest;
  }

  private static String decode(String text) {
    StringBuilder decoded = new StringBuilder();
    int copied = 0;
    for (int at = text.indexOf('%'); at >= 0; at = text.indexOf('%', at + 1)) {
      if (at + 2 < text.length()
          && "234567".indexOf(text.charAt(at + 1)) >= 0
          && HexFormat.isHexDigit(text.charAt(at + 2))) {
        decoded.append(text, copied, at);
        copied = at + 3;
        decoded.append((char) HexFormat.fromHexDigits(text, at + 1, copied));
      }
    }
    return copied == 0 ? text : decoded.append(text, copied, text.length()).toString();
  }

  private static String withoutVisible(String text) {
    String rest = text;
    if (text.indexOf('@') >= 0) {
      rest = cut(rest, "//", (all, from) -> endOf(USER, all, from));
      rest = cut(rest, ":", (all, from) -> endOf(PASSWORD, all, from));
    }
    return cut(cut(rest, "=", Credentials::endOfValue), ":", Credentials::endOfValue);
  }

  /** Finds where the secret that starts at some place ends, which is there if there is none. */
  private interface Secret {
    int end(String text, int from);
  }

  /** Looks only after each sign: a search for the whole pattern would be many times slower. */
  private static String cut(String text, String sign, Secret secret) {
    StringBuilder kept = null;
    int copied = 0;
    for (int at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, Math.max(at + 1, copied))) {
      int from = at + sign.length();
      int end = secret.end(text, from);
      if (end > from) {
        kept = kept == null ? new StringBuilder() : kept;
        // Not a space, or a second look would take the next word for the value.
        kept.append(text, copied, from).append('!');
        copied = end;
      }
    }
    return kept == null ? text : kept.append(text, copied, text.length()).toString();
  }

  private static int endOf(Pattern secret, String text, int from) {
    Matcher found = secret.matcher(text).region(from, text.length());
    return found.lookingAt() ? found.end() : from;
  }

  private static int endOfValue(String text, int from) {
    if (text.startsWith("://", from - 1)) {
      return from; // Most colons end a scheme.
    }
    int end = from - 1;
    while (end > 0 && " \t\"'".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    int start = end;
    while (start > 0 && isNamePart(text.charAt(start - 1))) {
      start--;
    }
    String name = text.substring(start, end).toLowerCase(Locale.ROOT);
    boolean inQuery =
        start > 0
            && "?&#;".indexOf(text.charAt(start - 1)) >= 0
            && text.charAt(end) == '='
            && !text.startsWith("\"", from);
    if (namesSecret(name)) {
      return endOf(inQuery ? QUERY_VALUE : SECRET_VALUE, text, from);
    }
    return inQuery && !SUBJECTS.contains(name) ? endOf(NOT_AN_ADDRESS, text, from) : from;
  }

  private static boolean namesSecret(String name) {
    for (String ending : SECRET_NAMES) {
      if (name.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNamePart(char c) {
    return c < 128 && (Character.isLetterOrDigit(c) || "_-.[]%".indexOf(c) >= 0);
  }
}
