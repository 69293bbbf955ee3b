package dev.folktag.formats.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jdom2.Attribute;
import org.jdom2.Element;
import org.jdom2.filter.Filters;

/** Finds an item's tags in its own XML, as ROME leaves some out, depending on the version. */
final class FeedTags {
  private static final String TAXONOMY = "http://purl.org/rss/1.0/modules/taxonomy/";
  private static final String MEDIA = "http://search.yahoo.com/mrss";
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern BEFORE_TOPIC = Pattern.compile("^.*/(?:t:)?(?=[^/])");

  private FeedTags() {}

  /**
   * Returns the categories and subjects or, where there are none, the topics, which repeat them.
   *
   * @param spaced whether a subject is a list of tags with spaces between
   */
  static List<String> of(Element item, boolean spaced) {
    List<String> tags = new ArrayList<>();
    List<String> topics = new ArrayList<>();
    for (Element child : item.getChildren()) {
      if (isCategory(child, item)) {
        tags.add(category(child));
      } else if (child.getName().equals("subject") && isDublinCore(child)) {
        subjects(child).forEach(s -> tags.addAll(spaced ? List.of(SPACES.split(s)) : List.of(s)));
      } else if (child.getName().equals("topics") && child.getNamespaceURI().equals(TAXONOMY)) {
        topics.addAll(topics(child));
      }
    }
    tags.removeIf(String::isBlank);
    // WordPress escapes a name and then puts it in CDATA as well.
    return (tags.isEmpty() ? topics : tags).stream().map(Html::unescape).toList();
  }

  /** Tells a Delicious feed that has moved from its site by topics that spell out its subject. */
  static boolean topicsSplitSubject(Element item) {
    List<String> topics =
        item.getChildren().stream()
            .filter(child -> child.getNamespaceURI().equals(TAXONOMY))
            .flatMap(child -> topics(child).stream())
            .sorted()
            .toList();
    return topics.size() > 1 && topics.equals(of(item, true).stream().sorted().toList());
  }

  private static boolean isCategory(Element child, Element item) {
    return child.getName().equals("category")
        && (child.getNamespace().equals(item.getNamespace())
            || child.getNamespaceURI().startsWith(MEDIA)
            || child.getAttribute("term") != null);
  }

  private static String category(Element category) {
    String label = category.getAttributeValue("label", "");
    String term = category.getAttributeValue("term", category.getValue());
    // Blogger marks the kind of every entry with a category.
    boolean isKind = category.getAttributeValue("scheme", "").endsWith("#kind");
    // In Atom the label is the name for people; in Media RSS it may name the scheme.
    boolean isNoName =
        category.getAttribute("term") != null || term.isBlank() || Html.isWebAddress(term);
    return isKind ? "" : isNoName && !label.isBlank() ? label : term;
  }

  /** A subject is text, or RDF with a text in each of its innermost elements. */
  private static List<String> subjects(Element subject) {
    return subject.getChildren().isEmpty()
        ? List.of(subject.getText().strip())
        : subject.getChildren().stream().flatMap(child -> subjects(child).stream()).toList();
  }

  private static List<String> topics(Element topics) {
    List<String> names = new ArrayList<>();
    for (Element topic : topics.getDescendants(Filters.element())) {
      // Delicious leaves the prefix off rdf:resource.
      for (Attribute attribute : topic.getAttributes()) {
        if (attribute.getName().equals("resource")) {
          names.add(topicName(attribute.getValue()));
        }
      }
    }
    return names;
  }

  private static String topicName(String address) {
    String name = BEFORE_TOPIC.matcher(address).replaceFirst("").replace("/", "");
    try {
      return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return name; // Its % is no escape.
    }
  }

  private static boolean isDublinCore(Element element) {
    return element.getNamespaceURI().startsWith("http://purl.org/dc/");
  }
}
