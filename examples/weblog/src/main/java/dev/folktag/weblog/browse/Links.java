package dev.folktag.weblog.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The addresses of pages. Tags go in the query, where slashes and dots mean nothing. */
public final class Links {
  private static final Pattern WEB = Pattern.compile("(?i)https?://[^\\s\\p{Cc}][^\\p{Cc}]*+");

  private Links() {}

  /** The articles with a tag. */
  public static String tag(String tag) {
    return articles(List.of(tag));
  }

  /** The articles with all of these tags. */
  public static String articles(List<String> tags) {
    return tags.isEmpty()
        ? "/articles"
        : tags.stream()
            .map(Links::encode)
            .collect(Collectors.joining("&tag=", "/articles?tag=", ""));
  }

  /** The articles with one tag more. */
  public static String narrowed(List<String> tags, String more) {
    return articles(Stream.concat(tags.stream(), Stream.of(more)).toList());
  }

  /** The articles with one tag less. */
  public static String widened(List<String> tags, String less) {
    return articles(tags.stream().filter(tag -> !tag.equals(less)).toList());
  }

  /** The articles with all of these tags, after a place. */
  public static String older(List<String> tags, Cursor after) {
    return with(articles(tags), "after=" + after);
  }

  /** One article. */
  public static String article(long id) {
    return "/articles/" + id;
  }

  /** Why an article has, or lacks, a tag. */
  public static String why(long id, String tag) {
    return article(id) + "?why=" + encode(tag) + "#why";
  }

  /** A branch of the hierarchy, from one of its children on. */
  public static String more(Branch branch, int from) {
    return with(branch.address(), "from=" + from);
  }

  /** Returns whether an address from a feed is safe to link to. */
  public static boolean isWeb(String url) {
    return WEB.matcher(url).matches();
  }

  static String branch(String tag, int depth) {
    return "/hierarchy?tag=" + encode(tag) + "&depth=" + depth;
  }

  private static String with(String address, String parameter) {
    return address + (address.contains("?") ? "&" : "?") + parameter;
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
