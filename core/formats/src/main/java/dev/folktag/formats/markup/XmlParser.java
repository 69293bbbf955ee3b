package dev.folktag.formats.markup;

import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.folktag.core.FolktagException;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Source;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.EntityDeclaration;

/** The JDK's pull parser, kept within limits and from loading anything but its input. */
final class XmlParser {
  static final int MAX_ATTRIBUTES = 1_000;

  private static final int LOOK_AHEAD = 64;
  private static final int MAX_ENTITY_TEXT = 1_000_000;
  private static final Pattern ENCODING =
      Pattern.compile("\\A\\s*+<\\?xml[^>]*?encoding\\s*=\\s*[\"']([^\"'>]+)");
  private static final Pattern PARSER_DETAIL = Pattern.compile("(?s)^.*?Message: (JAXP\\d+: )?");

  private final Source source;
  private final XMLStreamReader xml;
  private final long linesSkipped;
  private int eventLength;
  private int depth;
  private boolean rootEnded;
  private boolean inputEnded;
  private long line = 1;

  XmlParser(Source source) {
    this.source = source;
    String head = source.head();
    Optional<String> declared = ENCODING.matcher(head).results().map(m -> m.group(1)).findFirst();
    Reader text = source.text(Markup.encoding(source, declared));
    // XML allows nothing before its declaration, but many a weblog prints blank lines there.
    String blank = head.substring(0, head.length() - head.stripLeading().length());
    linesSkipped = (blank + ".").lines().count() - 1;
    try {
      if (text.skip(blank.length()) < blank.length()) {
        throw cutOff();
      }
      XMLInputFactory factory = factory(head.contains("<!ENTITY"));
      xml = factory.createXMLStreamReader(new Guard(new XmlCharacters(text)));
    } catch (XMLStreamException e) {
      throw malformed(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static XMLInputFactory factory(boolean declaresEntities) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, declaresEntities);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty("jdk.xml.entityExpansionLimit", Limits.ENTITY_EXPANSIONS);
    factory.setProperty("jdk.xml.elementAttributeLimit", MAX_ATTRIBUTES);
    // The JDK counts every &lt; as entity text, which would cap the size of an ordinary file.
    factory.setProperty("jdk.xml.totalEntitySizeLimit", declaresEntities ? MAX_ENTITY_TEXT : 0);
    // Newer JDKs have low defaults for these.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    return factory;
  }

  /** Moves to the next event, and returns its type. */
  int next() {
    eventLength = 0;
    int event;
    try {
      event = xml.next();
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
    line = Math.max(line, linesSkipped + xml.getLocation().getLineNumber());
    if (event == DTD) {
      refuseExternalEntities();
    } else if (event == START_ELEMENT && ++depth > Limits.NESTING) {
      throw error(Limits.TOO_DEEP);
    } else if (event == END_ELEMENT) {
      rootEnded = --depth == 0;
    }
    return event;
  }

  /** Returns the current event, to look at but not to move. */
  XMLStreamReader event() {
    return xml;
  }

  /** Returns whether the input has run out before the root element's end. */
  boolean isCutOff() {
    return (inputEnded || source.endsInCharacter()) && !rootEnded;
  }

  int depth() {
    return depth;
  }

  long line() {
    return line;
  }

  FolktagException error(String problem) {
    return source.error(line, problem);
  }

  /** The parser would pass over these, and leave a gap in the text without a word. */
  private void refuseExternalEntities() {
    if (xml.getProperty("javax.xml.stream.entities") instanceof List<?> entities) {
      for (Object declared : entities) {
        if (declared instanceof EntityDeclaration entity
            && entity.getSystemId() != null
            && !entity.getName().startsWith("%")) {
          throw error("the entity \"" + entity.getName() + "\" is external, and is never loaded");
        }
      }
    }
  }

  private FolktagException malformed(XMLStreamException e) {
    long at = e.getLocation() == null ? 0 : linesSkipped + e.getLocation().getLineNumber();
    String problem = PARSER_DETAIL.matcher(String.valueOf(e.getMessage())).replaceFirst("");
    String kind = inputEnded && !rootEnded ? "the XML is cut off: " : "not valid XML: ";
    return source.error(Math.max(line, at), kind + problem, e);
  }

  private FolktagException cutOff() {
    return error("the XML is cut off");
  }

  /** Bounds what the parser buffers, and keeps from it an early end, at which it may print. */
  private final class Guard extends FilterReader {
    Guard(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      int count = super.read(into, offset, length);
      if (count < 0 && !rootEnded) {
        // The parser looks a little ahead, even in a whole file, so it first gets some spaces.
        if (inputEnded) {
          throw cutOff();
        }
        inputEnded = true;
        count = Math.min(length, LOOK_AHEAD);
        Arrays.fill(into, offset, offset + count, ' ');
      }
      eventLength += Math.max(count, 0);
      if (eventLength > Limits.RECORD_LENGTH) {
        throw error(Limits.TOO_LONG);
      }
      return count;
    }
  }
}
