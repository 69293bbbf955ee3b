package dev.folktag.formats.markup;

import dev.folktag.formats.charsets.Encodings;
import dev.folktag.formats.read.Source;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from the start of a file which kind of markup it holds, and in which encoding. */
public final class Markup {
  static final Set<String> FEED_ROOTS = Set.of("rss", "RDF", "feed");

  private static final Pattern COMMENT_OR_TAG =
      Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<(?:[\\w.-]++:)?([A-Za-z][\\w.-]*+)");
  private static final Pattern NETSCAPE =
      Pattern.compile("(?i)<!DOCTYPE\\s+NETSCAPE-Bookmark|<DL><p>\\s*+<DT>\\s*+<(A|H3)\\b");
  private static final Pattern POCKET =
      Pattern.compile("(?i)<li>\\s*+<a\\s[^<>]*?\\btime_added=|<title>Pocket Export<");

  private Markup() {}

  /** Returns whether the input is RSS or Atom, as a WordPress export also is. */
  public static boolean isFeed(Source source) {
    return FEED_ROOTS.contains(rootName(source));
  }

  /** Returns whether the input is a WordPress export. */
  public static boolean isWordPress(Source source) {
    return isFeed(source) && source.head().contains("<wp:wxr_version");
  }

  /** Returns whether the input is the XML that Delicious and Pinboard export. */
  public static boolean isDeliciousXml(Source source) {
    return rootName(source).equals("posts");
  }

  /** Returns whether the input is a Netscape bookmark file, or Pocket's variant of one. */
  public static boolean isNetscape(Source source) {
    return source.opening().startsWith("<")
        && (NETSCAPE.matcher(source.head()).find() || isPocket(source));
  }

  /**
   * Returns the encoding that a byte order mark, the option or else the file names, or else UTF-8.
   */
  public static Charset encoding(Source source, Optional<String> declared) {
    try {
      return source
          .encoding()
          .or(() -> declared.map(Encodings::forLabel).filter(Markup::keepsAscii))
          .orElse(StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      String problem =
          "declares the unknown encoding \"%s\"; name another with ReadOptions.withEncoding";
      throw source.error(0, problem.formatted(declared.orElse("")), e);
    }
  }

  /** A declaration that could be read as ASCII is not in UTF-16, whatever it says. */
  private static boolean keepsAscii(Charset declared) {
    return !declared.name().startsWith("UTF-16");
  }

  static boolean isPocket(Source source) {
    return POCKET.matcher(source.head()).find() && !NETSCAPE.matcher(source.head()).find();
  }

  /** Returns the name of the first element without its prefix, or "" if it is no markup. */
  public static String rootName(Source source) {
    if (source.opening().startsWith("<")) {
      for (Matcher tag = COMMENT_OR_TAG.matcher(source.head()); tag.find(); ) {
        if (tag.group(1) != null) {
          return tag.group(1);
        }
      }
    }
    return "";
  }
}
