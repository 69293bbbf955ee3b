package dev.folktag.formats.markup;

import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.SyndFeedInput;
import java.util.Locale;
import java.util.Set;
import org.jdom2.Document;
import org.jdom2.Element;
import org.jdom2.Namespace;
import org.jdom2.output.XMLOutputter;

/** Has ROME read one item at a time, as a feed of its own, so that no feed is held in memory. */
final class RomeEntries {
  private static final Namespace RDF =
      Namespace.getNamespace("rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#");
  private static final Namespace RSS_1 = Namespace.getNamespace("http://purl.org/rss/1.0/");

  private static final Set<String> RSS_TEXTS = Set.of("title", "description", "encoded");

  /** ROME sees nothing else, so that a fault in an enclosure, say, does not cost the item. */
  private static final Set<String> DETAILS = Set.of("link", "guid", "id", "author", "creator");

  private final SyndFeedInput rome = new SyndFeedInput(false, Locale.ROOT);

  /** Returns what ROME makes of an RSS item or Atom entry. */
  SyndEntry read(Element item) {
    Element copy = item.clone();
    copy.removeContent();
    for (Element child : item.getChildren()) {
      if (DETAILS.contains(child.getName())) {
        copy.addContent(child.clone());
      } else if (RSS_TEXTS.contains(child.getName()) && !item.getName().equals("entry")) {
        copy.addContent(escaped(child));
      }
    }
    try {
      Element feed = copy.getName().equals("entry") ? atom(copy) : rss(copy);
      return rome.build(new Document(feed)).getEntries().get(0);
    } catch (FeedException e) {
      throw new IllegalArgumentException("not a valid item: " + e.getMessage(), e);
    }
  }

  /** Makes inline markup escaped HTML, since in most places ROME drops it with its text. */
  private static Element escaped(Element text) {
    Element copy = text.clone();
    if (!text.getChildren().isEmpty()) {
      copy.setText(new XMLOutputter().outputElementContentString(text));
    }
    return copy;
  }

  private static Element atom(Element entry) {
    return new Element("feed", entry.getNamespace()).addContent(entry);
  }

  /** Reads 0.9x as 2.0, whose elements such feeds often have and ROME would pass over. */
  private static Element rss(Element item) {
    Namespace own = item.getNamespace();
    if (own.equals(RSS_1)) {
      Element root = new Element("RDF", RDF).addContent(new Element("channel", RSS_1));
      root.addNamespaceDeclaration(RSS_1);
      return root.addContent(item);
    }
    item.getChildren().stream()
        .filter(child -> child.getNamespace().equals(own))
        .forEach(child -> child.setNamespace(Namespace.NO_NAMESPACE));
    Element channel = new Element("channel").addContent(item.setNamespace(Namespace.NO_NAMESPACE));
    return new Element("rss").setAttribute("version", "2.0").addContent(channel);
  }
}
