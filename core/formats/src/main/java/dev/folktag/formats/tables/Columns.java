package dev.folktag.formats.tables;

import static java.util.stream.Collectors.joining;

import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Lines;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what a column holds from its name: one that the options give, or a usual one. */
final class Columns {
  private static final Pattern IGNORED = Pattern.compile("[\\h\\v_-]");
  private static final Set<Field> CONTENT =
      EnumSet.of(Field.TITLE, Field.TEXT, Field.URL, Field.LINKS, Field.VECTOR);

  private final ReadOptions options;
  private final Map<String, Column> byKey = new HashMap<>();

  /** Knows the usual names of every field that the options do not name. */
  Columns(ReadOptions options) {
    this.options = options;
    for (Field field : Field.values()) {
      if (options.columns(field).isEmpty()) {
        add(field, List.of(usualNames(field).split(" ")));
      }
    }
    for (Field field : Field.values()) {
      add(field, options.columns(field));
    }
    byKey.remove("");
  }

  private static String usualNames(Field field) {
    return switch (field) {
      case ID -> "id";
      case TITLE -> "title headline name";
      case TEXT -> "text body content description abstract extended";
      case TAGS -> "tags labels categories keywords tag label category";
      case URL -> "url href link permalink";
      case LINKS -> "links";
      case AUTHOR -> "author creator";
      case SITE -> "site";
      case DATE -> "date published publishedat pubdate created createdat datetime timestamp time";
      case WEIGHT -> "documentweight"; // A plain "weight" is more often a parcel's.
      case VECTOR -> "vector";
      case USER -> "user userid username";
      case RESOURCE -> "resource resourceid item itemid";
    };
  }

  private void add(Field field, List<String> names) {
    for (int rank = 0; rank < names.size(); rank++) {
      String key = key(names.get(rank));
      byKey.put(key, new Column(field, key, rank));
    }
  }

  /** Returns the column of this name, or null if it means nothing. */
  @Nullable Column find(String name) {
    Column column = byKey.get(name);
    return column != null ? column : byKey.get(key(name));
  }

  /** Returns the fields that these names hold. */
  Set<Field> fields(Collection<String> names) {
    Set<Field> fields = EnumSet.noneOf(Field.class);
    names.forEach(name -> Optional.ofNullable(find(name)).ifPresent(c -> fields.add(c.field())));
    return fields;
  }

  /** Returns a complaint if a column that the options name is not among these. */
  Optional<String> missingNamed(Collection<String> names) {
    List<String> keys = names.stream().map(Columns::key).toList();
    return EnumSet.allOf(Field.class).stream()
        .flatMap(field -> options.columns(field).stream())
        .filter(name -> !name.isBlank() && !keys.contains(key(name)))
        .findFirst()
        .map(name -> "there is no column " + Lines.quote(name) + listed(names));
  }

  /** Returns a complaint if nothing can be learned from these, and one may be the text. */
  Optional<String> missingText(Collection<String> names) {
    boolean anyUnknown = names.stream().anyMatch(name -> !name.isBlank() && find(name) == null);
    boolean textless = anyUnknown && fields(names).stream().noneMatch(CONTENT::contains);
    return textless && options.columns(Field.TEXT).isEmpty()
        ? Optional.of("no text was found" + listed(names) + "; set the text-column option")
        : Optional.empty();
  }

  static String listed(Collection<String> names) {
    return names.stream()
        .limit(50)
        .map(Lines::quote)
        .collect(joining(", ", "; the columns are ", ""));
  }

  private static String key(String name) {
    return IGNORED.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
