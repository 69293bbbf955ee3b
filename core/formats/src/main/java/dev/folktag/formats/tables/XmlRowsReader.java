package dev.folktag.formats.tables;

import dev.folktag.core.Document;
import dev.folktag.formats.markup.Markup;
import dev.folktag.formats.markup.XmlRecords;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jdom2.Element;
import org.jspecify.annotations.Nullable;

/** Reads a table written as {@code <row>} elements, as Stack Exchange and pandas write one. */
public final class XmlRowsReader implements DocumentReader {
  private static final Pattern ROW = Pattern.compile("<row[\\s>]");

  private final XmlRecords rows;
  private final NamedValues records;
  private long count;

  /** Starts to read. */
  public XmlRowsReader(Source source) {
    rows = new XmlRecords(source, Set.of(Markup.rootName(source)), Set.of("row"));
    records = new NamedValues(source);
  }

  /** Returns whether the input is XML with rows. A feed may quote one in an item. */
  public static boolean recognises(Source source) {
    String root = Markup.rootName(source);
    return !root.isEmpty()
        && !root.equalsIgnoreCase("html")
        && !Markup.isFeed(source)
        && !Markup.isNetscape(source)
        && ROW.matcher(source.head()).find();
  }

  @Override
  public @Nullable Document next() {
    Document document = rows.next(header -> {}, this::document);
    if (document == null) {
      records.finish();
    }
    return document;
  }

  private @Nullable Document document(Element row) {
    // Of Stack Exchange's posts, only questions have tags; the rest are answers and wiki pages.
    boolean isQuestion = row.getAttributeValue("PostTypeId", "1").equals("1");
    return isQuestion ? records.document(fields(row), count++) : null;
  }

  private static Map<String, Object> fields(Element element) {
    Map<String, List<Object>> children = new LinkedHashMap<>();
    for (Element child : element.getChildren()) {
      children.computeIfAbsent(child.getName(), name -> new ArrayList<>()).add(value(child));
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    element.getAttributes().forEach(field -> fields.put(field.getName(), field.getValue()));
    children.forEach((name, all) -> fields.put(name, all.size() == 1 ? all.get(0) : all));
    return fields;
  }

  private static Object value(Element field) {
    List<Element> children = field.getChildren();
    if (children.isEmpty() || !field.getText().isBlank()) {
      return field.getValue().strip();
    }
    // As in <tags><tag>a</tag><tag>b</tag></tags>.
    boolean isList = children.stream().map(Element::getName).distinct().count() == 1;
    return isList ? children.stream().map(XmlRowsReader::value).toList() : fields(field);
  }

  @Override
  public Collection<String> columns() {
    return records.names();
  }
}
