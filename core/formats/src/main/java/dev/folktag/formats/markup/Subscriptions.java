package dev.folktag.formats.markup;

import dev.folktag.formats.read.Source;
import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;

/** Reads the addresses in OPML, in a ping service's changes.xml, or on lines of their own. */
public final class Subscriptions {
  private Subscriptions() {}

  /** Returns the addresses as they are written. */
  public static List<String> read(Source source) {
    if (!source.opening().startsWith("<")) {
      return new BufferedReader(source.text())
          .lines()
          .map(line -> line.replaceFirst("(^|\\h)#.*", "").replace('\u00A0', ' ').strip())
          .filter(line -> !line.isEmpty())
          .toList();
    }
    return switch (Markup.rootName(source)) {
      case "opml" -> attributes(source, "outline", "xmlUrl");
      case "weblogUpdates" -> attributes(source, "weblog", "rssUrl", "url");
      default -> throw source.error(0, "not OPML, a changes.xml or a list of addresses");
    };
  }

  /** Returns, for each such element, the first of these attributes that it has. */
  private static List<String> attributes(Source source, String element, String... names) {
    XmlParser parser = new XmlParser(source);
    XMLStreamReader event = parser.event();
    List<String> values = new ArrayList<>();
    while (parser.next() != XMLStreamConstants.END_DOCUMENT) {
      if (event.isStartElement() && event.getLocalName().equals(element)) {
        attribute(event, names).ifPresent(values::add);
      }
    }
    return values;
  }

  private static Optional<String> attribute(XMLStreamReader tag, String... names) {
    for (String name : names) {
      for (int i = 0; i < tag.getAttributeCount(); i++) {
        String value = XmlCharacters.restoreAmpersands(tag.getAttributeValue(i)).strip();
        if (tag.getAttributeLocalName(i).equalsIgnoreCase(name) && !value.isEmpty()) {
          return Optional.of(value);
        }
      }
    }
    return Optional.empty();
  }
}
