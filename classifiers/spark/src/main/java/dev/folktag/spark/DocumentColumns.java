package dev.folktag.spark;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Finds the fields of documents among a Dataset's columns, by name in any letter case. */
final class DocumentColumns {
  private static final List<String> TEXTS = List.of("id", "title", "text", "url", "author", "site");
  private static final DataType STRINGS = DataTypes.createArrayType(DataTypes.StringType);

  private final StructType schema;

  private DocumentColumns(StructType schema) {
    this.schema = schema;
  }

  /** Returns one column of all the fields, for {@link #document} to read; tags only if asked. */
  static Column of(Dataset<?> documents, boolean withTags) {
    DocumentColumns columns = new DocumentColumns(documents.schema());
    columns.requireOneOf("title", "text", "url");
    if (withTags) {
      columns.requireOneOf("tags");
    }
    List<Column> fields = new ArrayList<>();
    TEXTS.forEach(name -> fields.add(columns.as(name, DataTypes.StringType).alias(name)));
    fields.add(functions.unix_millis(columns.as("date", DataTypes.TimestampType)).alias("date"));
    fields.add(columns.as("links", STRINGS).alias("links"));
    fields.add((withTags ? columns.as("tags", STRINGS) : absent(STRINGS)).alias("tags"));
    return functions.struct(fields.toArray(Column[]::new));
  }

  static Document document(Row fields) {
    Long millis = fields.getAs("date");
    return Document.builder(Objects.requireNonNullElse(fields.<String>getAs("id"), ""))
        .title(fields.getAs("title"))
        .text(fields.getAs("text"))
        .url(fields.getAs("url"))
        .author(fields.getAs("author"))
        .site(fields.getAs("site"))
        .date(millis == null ? null : Instant.ofEpochMilli(millis))
        .links(strings(fields, "links"))
        .tags(strings(fields, "tags"))
        .build();
  }

  private static List<String> strings(Row fields, String name) {
    int index = fields.fieldIndex(name);
    return fields.isNullAt(index) ? List.of() : fields.getList(index);
  }

  static Optional<StructField> find(StructType schema, String name) {
    return Stream.of(schema.fields())
        .filter(field -> field.name().equalsIgnoreCase(name))
        .findFirst();
  }

  private void requireOneOf(String... names) {
    if (Stream.of(names).allMatch(name -> find(schema, name).isEmpty())) {
      throw new FolktagException(
          "the documents need a column named "
              + String.join(" or ", names)
              + ", but have "
              + List.of(schema.fieldNames()));
    }
  }

  private Column as(String name, DataType type) {
    StructField field = find(schema, name).orElse(null);
    if (field == null) {
      return absent(type);
    }
    boolean list = type instanceof ArrayType;
    DataType found = field.dataType();
    boolean fits =
        list ? found instanceof ArrayType array && isPlain(array.elementType()) : isPlain(found);
    if (!fits) {
      throw new FolktagException(
          "the column \""
              + field.name()
              + "\" must hold "
              + (list ? "an array of strings" : "a single value")
              + ", not "
              + found.simpleString());
    }
    // In ANSI mode, a plain cast would abort the job on one unreadable date.
    return functions.col(field.name()).try_cast(type);
  }

  /** Spark would cast anything else to text too, brackets and all. */
  private static boolean isPlain(DataType type) {
    return !(type instanceof ArrayType || type instanceof MapType || type instanceof StructType);
  }

  private static Column absent(DataType type) {
    return functions.lit(null).cast(type);
  }
}
