package dev.folktag.formats.arff;

import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The XML file in which Mulan lists labels: {@code <labels><label name="..."/></labels>}. */
public final class MulanLabelsFile {
  private MulanLabelsFile() {}

  /** For {@code x-test.arff.gz}, tries {@code x-test.xml} and then {@code x.xml}. */
  public static Optional<Path> beside(Path arff) {
    String name = String.valueOf(arff.getFileName());
    for (int end = name.length(); end > 0; end--) {
      if (end == name.length() || "-_. ".indexOf(name.charAt(end)) >= 0) {
        for (String extension : new String[] {".xml", ".XML", ".xml.gz"}) {
          Path file = arff.resolveSibling(name.substring(0, end) + extension);
          if (Files.isRegularFile(file)) {
            return Optional.of(file);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the names of the labels, however they are nested. */
  static Set<String> read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(new Source(in, file.toString(), file, ReadOptions.defaults()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> read(Source source) throws IOException {
    byte[] xml = source.bytes().readNBytes(Limits.RECORD_LENGTH + 1);
    if (xml.length > Limits.RECORD_LENGTH) {
      throw source.error(0, Limits.TOO_LONG);
    }
    Names names = new Names();
    try {
      parser().parse(new ByteArrayInputStream(xml), names);
    } catch (SAXException | UnsupportedEncodingException e) {
      int line = e instanceof SAXParseException fault ? fault.getLineNumber() : 0;
      throw source.error(line, "not a valid labels file: " + e.getMessage(), e);
    }
    if (names.found.isEmpty()) {
      throw source.error(
          0, "lists no <label>; name the right file with ReadOptions.withLabelsFile");
    }
    return names.found;
  }

  /** Without a DOCTYPE there is no entity to load or to expand. */
  private static SAXParser parser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("jdk.xml.maxElementDepth", Integer.toString(Limits.NESTING));
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("the JDK's XML parser cannot be made safe", e);
    }
  }

  private static final class Names extends DefaultHandler {
    final Set<String> found = new LinkedHashSet<>();

    @Override
    public void startElement(String uri, String element, String qualified, Attributes attributes)
        throws SAXException {
      if (element.equals("label")) {
        String name = attributes.getValue("name");
        if (name == null) {
          throw new SAXException("a <label> has no name");
        }
        found.add(name);
      }
    }
  }
}
