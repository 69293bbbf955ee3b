package dev.folktag.formats.plain;

import dev.folktag.core.Document;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.tables.NamedValues;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the texts with front matter of one input into documents. */
public final class Posts {
  private static final String BODY = "body";
  private static final Pattern JEKYLL_POST =
      Pattern.compile(
          "(?s).*[/\\\\](_drafts[/\\\\]|_posts[/\\\\](.*[/\\\\])?\\d{4}-\\d\\d?-\\d\\d?-).*");
  private static final Pattern WORDS = Pattern.compile("[^\\s,;|\\[<#]++ [^,;|]*+");
  private static final Pattern LISTS = Pattern.compile("(?i)tags|categories");

  /** Obsidian may write a tag as #tag, or as a link, [[tag]]. */
  private static final Pattern MARKED =
      Pattern.compile("^(?:#(?=\\p{L})|\\[\\[([^]|]++)(?:\\|[^]]*+)?]]$)");

  private final ReadOptions options;
  private final NamedValues records;

  Posts(Source source) {
    options = source.options();
    records = new NamedValues(source);
  }

  /** Returns whether the input starts with front matter. */
  public static boolean recognises(Source source) {
    return List.of("---", "+++").contains(source.opening()) && FrontMatter.opens(source.head());
  }

  /** Reads an input that is one post. */
  public static DocumentReader open(Source source) {
    Posts posts = new Posts(source);
    return new DocumentReader() {
      private boolean done;

      @Override
      public @Nullable Document next() {
        if (done) {
          posts.finish();
          return null;
        }
        done = true;
        return posts.read(
            source, source.file().map(Path::getFileName).map(Path::toString).orElse("0"));
      }

      @Override
      public Collection<String> columns() {
        return posts.names();
      }
    };
  }

  Document read(Source file, String id) {
    try {
      FrontMatter matter = new FrontMatter(DocumentFile.text(file));
      Map<String, @Nullable Object> fields = matter.fields();
      boolean isJekyll =
          file.file()
              .filter(path -> JEKYLL_POST.matcher(path.toAbsolutePath().toString()).matches())
              .isPresent();
      fields.replaceAll(
          (name, value) -> LISTS.matcher(name).matches() ? tags(name, value, isJekyll) : value);
      fields.put(
          BODY,
          fields.get(BODY) instanceof String own ? own + "\n\n" + matter.body() : matter.body());
      // One inline element must not get a body of Markdown taken for HTML.
      Document post = records.plainDocument(fields);
      return options.columns(Field.ID).isEmpty() ? post.toBuilder().id(id).build() : post;
    } catch (IllegalArgumentException e) {
      throw file.error(0, String.valueOf(e.getMessage()), e);
    }
  }

  /** Jekyll splits a text at spaces where others do not. */
  private @Nullable Object tags(String name, @Nullable Object value, boolean isJekyll) {
    if (value instanceof List<?> items) {
      return items.stream()
          .filter(Objects::nonNull)
          // Hexo writes a category and its parents as an inner list.
          .<Object>flatMap(item -> item instanceof List<?> inner ? inner.stream() : Stream.of(item))
          .map(item -> item instanceof String tag ? MARKED.matcher(tag).replaceFirst("$1") : item)
          .toList();
    }
    List<String> named = options.columns(Field.TAGS);
    boolean isRead = named.isEmpty() || named.stream().anyMatch(name::equalsIgnoreCase);
    if (isRead
        && value instanceof String text
        && options.tagSeparator().isEmpty()
        && WORDS.matcher(text).matches()) {
      if (!isJekyll) {
        throw new IllegalArgumentException(
            "the %s %s may be one tag or several; set ReadOptions.withTagSeparator to a comma or a space"
                .formatted(name, Lines.quote(text)));
      }
      return List.of(text.split("\\s+", -1));
    }
    return value;
  }

  Collection<String> names() {
    return records.names();
  }

  void finish() {
    records.finish();
  }
}
