package dev.folktag.formats.markup;

import static java.util.Objects.requireNonNullElse;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.xml.stream.XMLStreamReader;
import org.jdom2.Element;
import org.jdom2.Namespace;
import org.jdom2.Text;
import org.jspecify.annotations.Nullable;

/** Streams an XML file as small trees, one for each record. */
public final class XmlRecords {
  private static final int MAX_NODES = 100_000;
  private static final Set<String> HEADERS = Set.of("channel", "feed");
  private static final Set<String> HEADER_FIELDS = Set.of("title", "link", "author");

  private final Source source;
  private final XmlParser parser;
  private final XMLStreamReader event;
  private final Set<String> recordNames;
  private final Deque<String> open = new ArrayDeque<>();
  private final Element root;
  private long length;
  private int nodes;
  private boolean cutOff;

  /** Starts to read a file that has one of these roots. */
  public XmlRecords(Source source, Set<String> rootNames, Set<String> recordNames) {
    this.source = source;
    this.recordNames = recordNames;
    parser = new XmlParser(source);
    event = parser.event();
    while (!event.isStartElement()) {
      parser.next();
    }
    root = startTag();
    if (!rootNames.contains(root.getName())) {
      throw parser.error(
          "the root element " + Lines.quote(root.getName()) + " is not this format's");
    }
    open.push(root.getName());
  }

  /** Returns the root element with its attributes and no content. */
  Element root() {
    return root;
  }

  /**
   * Returns the next document, or null after the last.
   *
   * @param header hears of a feed's own title, links and author
   * @param convert gives null for a record that is no document, and throws {@link
   *     IllegalArgumentException} for a bad one
   */
  public @Nullable Document next(
      Consumer<Element> header, Function<Element, @Nullable Document> convert) {
    try {
      return cutOff ? null : nextUncut(header, convert);
    } catch (FolktagException e) {
      cutOff = parser.isCutOff();
      if (!cutOff) {
        throw e;
      }
      source.reject(parser.line(), "the XML is cut off" + source.adviceToSkip(), e);
      return null;
    }
  }

  /** Does as {@link #next}, but a cut is an error even if bad records are skipped. */
  @Nullable Document nextUncut(
      Consumer<Element> header, Function<Element, @Nullable Document> convert) {
    while (event.getEventType() != END_DOCUMENT) {
      int type = parser.next();
      if (type == END_ELEMENT) {
        open.pop();
      } else if (type == START_ELEMENT) {
        String name = event.getLocalName();
        if (recordNames.contains(name)) {
          Document document = document(convert);
          if (document != null) {
            return document;
          }
        } else if (HEADER_FIELDS.contains(name) && HEADERS.contains(open.element())) {
          header.accept(tree());
        } else {
          open.push(name);
        }
      }
    }
    return null;
  }

  private @Nullable Document document(Function<Element, @Nullable Document> convert) {
    long line = parser.line();
    Element record = tree();
    try {
      Document document = convert.apply(record);
      return document == null ? null : XmlCharacters.restore(document);
    } catch (IllegalArgumentException e) {
      source.reject(line, String.valueOf(e.getMessage()), e);
      return null;
    }
  }

  private Element tree() {
    length = 0;
    nodes = 0;
    Element top = startTag();
    StringBuilder text = new StringBuilder();
    for (Element element = top; element != null; ) {
      int type = parser.next();
      if (type == START_ELEMENT && isWordPressComment()) {
        skipElement();
      } else if (type == START_ELEMENT) {
        Element child = startTag();
        addText(element, text).addContent(child);
        element = child;
      } else if (type == END_ELEMENT) {
        element = addText(element, text).getParentElement();
      } else if (type == ENTITY_REFERENCE) {
        text.append(counted("&" + event.getLocalName() + ";"));
      } else if (event.isCharacters()) {
        text.append(counted(event.getText()));
      }
    }
    return top;
  }

  private static Element addText(Element element, StringBuilder text) {
    if (!text.isEmpty()) {
      element.addContent(new Text(text.toString()));
      text.setLength(0);
    }
    return element;
  }

  /** A post may have any number of comments, and they are no part of its text. */
  private boolean isWordPressComment() {
    return event.getLocalName().equals("comment") && "wp".equals(event.getPrefix());
  }

  private void skipElement() {
    for (int depth = parser.depth(); parser.depth() >= depth; ) {
      parser.next();
    }
  }

  private Element startTag() {
    nodes += 1 + event.getAttributeCount();
    if (nodes > MAX_NODES) {
      throw parser.error("more elements and attributes than the limit of " + MAX_NODES);
    }
    try {
      Element element =
          new Element(event.getLocalName(), requireNonNullElse(event.getNamespaceURI(), ""));
      for (int i = 0; i < event.getAttributeCount(); i++) {
        Namespace space =
            Namespace.getNamespace(event.getAttributePrefix(i), event.getAttributeNamespace(i));
        element.setAttribute(
            event.getAttributeLocalName(i), counted(event.getAttributeValue(i)), space);
      }
      return element;
    } catch (IllegalArgumentException e) {
      throw source.error(parser.line(), "not valid XML: " + e.getMessage(), e);
    }
  }

  private String counted(String text) {
    length += text.length();
    if (length > Limits.RECORD_LENGTH) {
      throw parser.error(Limits.TOO_LONG);
    }
    return XmlCharacters.restoreAmpersands(text);
  }

  /** Returns the text of the first child that has one of these names, the earlier names first. */
  static String childText(Element parent, String... names) {
    for (String name : names) {
      for (Element child : parent.getChildren()) {
        if (child.getName().equals(name) && !child.getValue().isBlank()) {
          return child.getValue().strip();
        }
      }
    }
    return "";
  }
}
