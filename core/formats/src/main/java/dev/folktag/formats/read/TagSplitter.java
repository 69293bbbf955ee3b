package dev.folktag.formats.read;

import dev.folktag.formats.options.ReadOptions;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits the tag lists of one input. A line break always separates tags. */
public final class TagSplitter {
  private static final List<String> USUAL = List.of(",", ";", "|");

  private final boolean given;
  private @Nullable String separator;
  private Pattern pattern = Pattern.compile("\\R");

  private TagSplitter(@Nullable String separator) {
    given = separator != null;
    if (separator != null) {
      settle(separator);
    }
  }

  /** Splits at the options' separator, or else at the format's own; " " means any white space. */
  public static TagSplitter of(ReadOptions options, String formatsOwn) {
    return new TagSplitter(options.tagSeparator().orElse(formatsOwn));
  }

  /** Splits at the options' separator, or else at whichever one of , ; and | the input uses. */
  public static TagSplitter of(ReadOptions options) {
    return new TagSplitter(options.tagSeparator().orElse(null));
  }

  /**
   * Returns the tags, stripped, less blank ones.
   *
   * @throws IllegalArgumentException if no separator was given and the input uses two
   */
  public List<String> split(String list) {
    String plain = given ? list : list.replace('，', ',').replace('、', ',').replace('；', ';');
    if (!given) {
      findSeparator(plain);
    }
    return pattern.splitAsStream(plain).map(String::strip).filter(tag -> !tag.isEmpty()).toList();
  }

  private void findSeparator(String list) {
    String found = separator;
    for (String usual : USUAL) {
      if (!usual.equals(found) && list.contains(usual)) {
        if (found != null) {
          throw new IllegalArgumentException(
              "either \"%s\" or \"%s\" may separate tags, as in %s; set ReadOptions.withTagSeparator"
                  .formatted(found, usual, Lines.quote(list)));
        }
        found = usual;
      }
    }
    if (separator == null && found != null) {
      settle(found);
    }
  }

  private void settle(String separator) {
    this.separator = separator;
    pattern =
        Pattern.compile(separator.equals(" ") ? "[\\h\\v]" : "\\R|" + Pattern.quote(separator));
  }
}
