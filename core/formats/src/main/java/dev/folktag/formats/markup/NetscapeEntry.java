package dev.folktag.formats.markup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bookmark or folder of a Netscape file, with what follows it up to the next one. Each is taken
 * apart on its own, so that markup in one cannot reach into another.
 *
 * @param attributes by their names in upper case
 * @param notes the description, which may be HTML
 */
record NetscapeEntry(Map<String, String> attributes, String title, String notes) {
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s*+([^\\s=>]++)(?:\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s>]*+)))?");
  private static final Pattern TITLE_END =
      Pattern.compile("(?i)(?:</(?:A|H3)>\\s*+(?:</DT>\\s*+)?)?(?:<DD>|\\z)");
  private static final Pattern CLOSED_TITLE_END =
      Pattern.compile("(?i)</(?:A|H3)>\\s*+(?:</DT>\\s*+)?(?:<DD>|\\z)");
  private static final Pattern NEXT_LINK = Pattern.compile("(?i)\\n\\h*+<A\\s++HREF");
  private static final Pattern STRUCTURE =
      Pattern.compile("(?i)<(/?DL|/?p|HR|/?DD|/?DT|/BODY|/HTML)\\s*/?>");

  /** Parses what follows {@code <DT><A} or {@code <DT><H3}, without its structure. */
  static NetscapeEntry parse(String text) {
    Map<String, String> attributes = new HashMap<>();
    Matcher attribute = ATTRIBUTE.matcher(text);
    int position = 0;
    while (attribute.region(position, text.length()).lookingAt()) {
      String name = attribute.group(1).toUpperCase(Locale.ROOT);
      if (attributes.size() < XmlParser.MAX_ATTRIBUTES) {
        attributes.putIfAbsent(name, Html.unescape(value(attribute)));
      }
      position = attribute.end();
    }
    int titleStart = text.indexOf('>', position) + 1;
    Matcher end = CLOSED_TITLE_END.matcher(text);
    if (titleStart == 0 || !(end.find(titleStart) || end.usePattern(TITLE_END).find(titleStart))) {
      throw new IllegalArgumentException("a bookmark's opening tag does not end");
    }
    String title = Html.unescape(text.substring(titleStart, end.start())).strip();
    if (NEXT_LINK.matcher(text).region(titleStart, end.start()).find()) {
      throw new IllegalArgumentException("the bookmark after this one has no <DT> before it");
    }
    return new NetscapeEntry(attributes, title, text.substring(end.end()));
  }

  /** Cuts the tags that open and close lists off the end, and returns their names in order. */
  static List<String> cutStructure(StringBuilder text) {
    Deque<String> names = new ArrayDeque<>();
    Matcher tag = STRUCTURE.matcher(text);
    while (true) {
      while (!text.isEmpty() && Character.isWhitespace(text.charAt(text.length() - 1))) {
        text.setLength(text.length() - 1);
      }
      int start = text.lastIndexOf("<");
      if (start < 0 || !tag.region(start, text.length()).matches()) {
        return List.copyOf(names);
      }
      String name = tag.group(1).toUpperCase(Locale.ROOT);
      if (name.endsWith("DL")) {
        names.addFirst(name);
      }
      text.setLength(start);
    }
  }

  String attribute(String name) {
    return attributes.getOrDefault(name, "").strip();
  }

  private static String value(Matcher attribute) {
    for (int group = 2; group <= attribute.groupCount(); group++) {
      if (attribute.group(group) != null) {
        return attribute.group(group);
      }
    }
    return "";
  }
}
