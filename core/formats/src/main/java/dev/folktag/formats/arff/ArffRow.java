package dev.folktag.formats.arff;

import dev.folktag.core.Document;
import dev.folktag.formats.arff.ArffAttribute.Kind;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Entries;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the values of one row into a document. */
final class ArffRow {
  private final boolean soleLabel;
  private final List<String> tags = new ArrayList<>();
  private final Entries entries = new Entries();
  private final Map<Field, List<String>> strings = new EnumMap<>(Field.class);

  /** Starts a row; {@code soleLabel} says that the file has just one label attribute. */
  ArffRow(boolean soleLabel) {
    this.soleLabel = soleLabel;
  }

  /** Adds a value; a missing one, null, adds nothing. */
  void add(ArffColumn column, @Nullable String value) {
    Field field = column.field();
    if (value == null || field == null) {
      return;
    }
    switch (field) {
      case TAGS -> addLabel(column.attribute(), value);
      case VECTOR -> addFeature(column, value);
      default -> strings.computeIfAbsent(field, unused -> new ArrayList<>()).add(value);
    }
  }

  Document toDocument(long number, boolean withVector, Source source) {
    String id = joined(Field.ID, " ");
    return Document.builder(id.isEmpty() ? Long.toString(number) : id)
        .title(joined(Field.TITLE, " "))
        .text(joined(Field.TEXT, "\n"))
        .url(first(Field.URL))
        .author(joined(Field.AUTHOR, ", "))
        .site(first(Field.SITE))
        .date(source.optionalDate(first(Field.DATE)))
        .tags(tags)
        .vector(withVector ? entries.drain() : null)
        .build();
  }

  private void addLabel(ArffAttribute label, String value) {
    if (label.kind() == Kind.NOMINAL) {
      tags.add((soleLabel ? "" : label.name() + "=") + label.declared(value));
      return;
    }
    float number = label.number(value);
    if (number == 1) {
      tags.add(label.name());
    } else if (number != 0) {
      throw label.badValue("0 or 1, as it is a label", value);
    }
  }

  private void addFeature(ArffColumn column, String value) {
    ArffAttribute attribute = column.attribute();
    if (attribute.kind() == Kind.NOMINAL) {
      entries.add(column.firstFeature() + attribute.position(value), 1);
    } else {
      entries.add(column.firstFeature(), attribute.number(value));
    }
  }

  private String joined(Field field, String separator) {
    return String.join(separator, strings.getOrDefault(field, List.of())).strip();
  }

  private String first(Field field) {
    return strings.getOrDefault(field, List.of("")).get(0);
  }
}
