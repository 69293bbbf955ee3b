package dev.folktag.formats.tables;

import static java.util.stream.Collectors.joining;

import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Lines;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what a column holds from its name: one that the options give, or a usual one. */
final class Columns {
  private static final Pattern IGNORED = Pattern.compile("[\\h\\v_()-]|\\[\\*?]");

  /** Objects that only group a record's own fields, unlike "user" or "comments". */
  private static final Pattern ENVELOPE =
      Pattern.compile(
          "((data|fields|attributes|properties|source|node|row|doc|meta|metadata)\\.)++");

  /** Paths are not followed beyond this length, so that deep nesting stays cheap. */
  static final int MAX_PATH = 500;

  static final Set<Field> CONTENT =
      EnumSet.of(Field.TITLE, Field.TEXT, Field.URL, Field.LINKS, Field.VECTOR);

  private final ReadOptions options;
  private final Map<String, Column> byKey = new HashMap<>();
  private final List<String> namedPaths;

  /** Knows the usual names of every field that the options do not name. */
  Columns(ReadOptions options) {
    this.options = options;
    for (Field field : Field.values()) {
      if (options.columns(field).isEmpty()) {
        add(field, usualNames(field));
      }
    }
    for (Field field : Field.values()) {
      add(field, options.columns(field), 0);
    }
    byKey.remove("");
    namedPaths =
        byKey.values().stream()
            .filter(column -> isNamed(column.field()) && column.key().contains("."))
            .map(Column::key)
            .toList();
  }

  /** A bar starts a lower tier: names that count only where those before it are absent. */
  private static String usualNames(Field field) {
    return switch (field) {
      case ID -> "id|documentid issuekey";
      case TITLE -> "title headline name|summary subject articletitle documenttitle";
      case TEXT ->
          "text body content description abstract extended|contenttext bodytext textcontent|contenthtml bodyhtml html"
              + "|abstractnote note notes excerpt commenttext selftext fulltext postcontent bodymarkdown desc selection reprosteps myreview";
      case TAGS ->
          "tags labels categories keywords tag label category"
              + "|tagnames taglist labelnames manualtags automatictags authorkeywords subjects"
              + " subjecturis topics hashtags cats accept choices annotations.result.value.choices"
              + " bookshelves taxonomies.tags taxonomies.categories";
      case URL -> "url href link permalink|uri";
      case LINKS -> "links";
      case AUTHOR -> "author creator|authors reporter";
      case SITE -> "site";
      case DATE ->
          "date published publishedat pubdate created createdat datetime timestamp time"
              + "|datepublished creationdate dateadded timeadded";
      case WEIGHT -> "documentweight"; // A plain "weight" is more often a parcel's.
      case VECTOR -> "vector";
      case USER -> "user userid username";
      case RESOURCE -> "resource resourceid item itemid";
      case VERDICT -> "answer";
    };
  }

  private void add(Field field, String tiers) {
    String[] names = tiers.split("\\|", -1);
    for (int tier = 0; tier < names.length; tier++) {
      add(field, List.of(names[tier].split(" ")), tier);
    }
  }

  private void add(Field field, List<String> names, int tier) {
    for (int rank = 0; rank < names.size(); rank++) {
      String key = key(names.get(rank));
      byKey.put(key, new Column(field, key, tier * Column.TIER + rank));
    }
  }

  /** Returns the column of this name or path, or null if it means nothing. */
  @Nullable Column find(String name) {
    Column column = byKey.get(name);
    if (column != null) {
      return column;
    }
    String key = key(name);
    Matcher envelope = ENVELOPE.matcher(key);
    if (byKey.containsKey(key) || !envelope.lookingAt()) {
      return byKey.get(key);
    }
    Column inner = byKey.get(key.substring(envelope.end()));
    return inner == null || isNamed(inner.field())
        ? inner
        : new Column(inner.field(), inner.key(), inner.rank() + 10 * Column.TIER);
  }

  /** Finds a path in a record of an array, which an option may spell from the top of the file. */
  @Nullable Column find(String array, String path) {
    Column whole = array.isEmpty() ? null : byKey.get(key(path(array, path)));
    return whole != null && isNamed(whole.field()) ? whole : find(path);
  }

  boolean isNamed(Field field) {
    return !options.columns(field).isEmpty();
  }

  /** Returns whether an option names something inside this path. */
  boolean isNamedBelow(String array, String path) {
    return !namedPaths.isEmpty()
        && Stream.of(path, path(array, path))
            .anyMatch(one -> namedPaths.stream().anyMatch(n -> n.startsWith(key(one) + ".")));
  }

  static String path(String parent, String name) {
    return parent.isEmpty() ? name : parent + "." + name;
  }

  /** Returns the fields that these names hold. */
  Set<Field> fields(Collection<String> names) {
    Set<Field> fields = EnumSet.noneOf(Field.class);
    names.forEach(name -> Optional.ofNullable(find(name)).ifPresent(c -> fields.add(c.field())));
    return fields;
  }

  /** Returns a complaint if a column that the options name is not among these. */
  Optional<String> missingNamed(Collection<String> names) {
    return missingNamed("", names);
  }

  /** Does the same for the records of an array. */
  Optional<String> missingNamed(String array, Collection<String> names) {
    Set<String> keys = new HashSet<>();
    for (String name : names) {
      keys.add(key(name));
      Optional.ofNullable(find(array, name)).ifPresent(column -> keys.add(column.key()));
    }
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
        ? Optional.of("no text was found" + listed(names) + "; set ReadOptions.withColumns(TEXT)")
        : Optional.empty();
  }

  /** Returns a complaint if the usual names find tags that may well be something else. */
  Optional<String> doubtfulTags(Collection<String> names) {
    if (isNamed(Field.TAGS)) {
      return Optional.empty();
    }
    List<String> keys = names.stream().map(Columns::key).toList();
    List<String> tags =
        keys.stream().filter(key -> fields(List.of(key)).contains(Field.TAGS)).toList();
    // Nested fields describe the source, while an annotation may be the tags or a remark.
    boolean besideAnnotation =
        !tags.isEmpty()
            && tags.stream().allMatch(key -> ENVELOPE.matcher(key).lookingAt())
            && keys.stream().anyMatch(key -> (key + ".").startsWith("annotation."));
    // The label of a reference may be its class or its citation key.
    boolean ofReferences =
        tags.containsAll(List.of("label", "keywords"))
            && Stream.of("author", "authors", "abstract", "referencetype").anyMatch(keys::contains);
    if (!besideAnnotation && !ofReferences) {
      return Optional.empty();
    }
    return Optional.of(
        "the tags may be %s%s; set ReadOptions.withColumns(TAGS)"
            .formatted(
                ofReferences
                    ? "the label, the keywords or both"
                    : "the annotation or a nested field",
                listed(names)));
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
