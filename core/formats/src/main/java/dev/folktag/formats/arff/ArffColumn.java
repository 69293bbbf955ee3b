package dev.folktag.formats.arff;

import dev.folktag.formats.arff.ArffAttribute.Kind;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An attribute, and the part of a document that it fills.
 *
 * @param field null if the options leave the attribute out
 * @param firstFeature where its features start, if the field is the vector
 */
record ArffColumn(ArffAttribute attribute, @Nullable Field field, int firstFeature) {
  private static final List<Field> NAMED_FIELDS =
      List.of(Field.ID, Field.TITLE, Field.TEXT, Field.URL, Field.AUTHOR, Field.SITE, Field.DATE);

  /** Gives each attribute its part, or throws an {@link IllegalArgumentException}. */
  static List<ArffColumn> assign(ArffHeader header, Source source) {
    ReadOptions options = source.options();
    Map<Integer, Field> named = new HashMap<>();
    for (Field field : NAMED_FIELDS) {
      options.columns(field).forEach(name -> named.put(header.position(name), field));
    }
    BitSet labels = ArffLabels.find(header, source);
    labels.stream().forEach(position -> named.put(position, Field.TAGS));

    List<ArffColumn> columns = new ArrayList<>();
    int features = 0;
    for (ArffAttribute attribute : header.attributes()) {
      Field field = named.getOrDefault(columns.size(), usualField(attribute, options));
      columns.add(new ArffColumn(attribute, field, features));
      if (field == Field.VECTOR) {
        features += attribute.kind() == Kind.NOMINAL ? attribute.values().size() : 1;
      }
    }
    if (features > 0) {
      requireClearFeatures(columns, header);
    }
    return columns;
  }

  /** Returns whether a sparse row says something by leaving this attribute out. */
  boolean countsWhenOmitted() {
    return attribute.kind() == Kind.NOMINAL
        || (attribute.kind() == Kind.FLAG && attribute.number(attribute.firstValue()) != 0);
  }

  private static @Nullable Field usualField(ArffAttribute attribute, ReadOptions options) {
    Field field =
        switch (attribute.kind()) {
          case NUMERIC, FLAG, NOMINAL -> Field.VECTOR;
          case DATE -> Field.DATE;
          case STRING ->
              NAMED_FIELDS.stream()
                  .filter(named -> named.name().equalsIgnoreCase(attribute.name()))
                  .findFirst()
                  .orElse(Field.TEXT);
        };
    // A vector would take the place of the text that the caller asked for.
    return options.columns(field == Field.VECTOR ? Field.TEXT : field).isEmpty() ? field : null;
  }

  private static void requireClearFeatures(List<ArffColumn> columns, ArffHeader header) {
    if (first(Field.TAGS, columns).isEmpty()) {
      throw new IllegalArgumentException(
          "nothing says which attributes are labels: there is no -C in @relation and no XML file"
              + " beside the file; use ReadOptions.withLabelsFile or ReadOptions.withColumns(TAGS); "
              + header.summary());
    }
    Optional<String> text = first(Field.TEXT, columns);
    if (text.isPresent()) {
      throw new IllegalArgumentException(
          ("there are both features and text; name "
                  + text.get()
                  + " with ReadOptions.withColumns(TEXT)")
              + " to use the text, or with ReadOptions.withColumns(ID) to use the features");
    }
  }

  private static Optional<String> first(Field field, List<ArffColumn> columns) {
    return columns.stream()
        .filter(column -> column.field == field)
        .map(column -> Lines.quote(column.attribute.name()))
        .findFirst();
  }
}
