package dev.folktag.classifiers;

import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.classifiers.score.Selection;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one call knows and wants, besides its document. Filters act before any limit on the number
 * of tags, and change no probability. Names that the model lacks are ignored. It is immutable.
 */
public final class TagQuery {
  private static final TagQuery ANY = new TagQuery(List.of(), null, List.of(), tag -> true);

  private final List<String> given;
  private final @Nullable List<String> only;
  private final List<String> except;
  private final Predicate<String> test;

  private TagQuery(
      List<String> given,
      @Nullable List<String> only,
      List<String> except,
      Predicate<String> test) {
    this.given = given;
    this.only = only;
    this.except = except;
    this.test = test;
  }

  /** Returns the query that knows nothing and allows every tag. */
  public static TagQuery any() {
    return ANY;
  }

  /**
   * Sets the tags already chosen for the document. They are not suggested again, and the tags that
   * tend to come with them become more probable.
   */
  public TagQuery given(Collection<String> tags) {
    return new TagQuery(List.copyOf(tags), only, except, test);
  }

  /** Sets the only tags that may be suggested. */
  public TagQuery only(Collection<String> tags) {
    return new TagQuery(given, List.copyOf(tags), except, test);
  }

  /** Sets tags that may not be suggested. */
  public TagQuery except(Collection<String> tags) {
    return new TagQuery(given, only, List.copyOf(tags), test);
  }

  /** Adds a test that a suggested tag's name, as the model spells it, must pass. */
  public TagQuery where(Predicate<String> allowed) {
    return new TagQuery(given, only, except, test.and(allowed));
  }

  Selection narrow(Selection selection, TagDirectory tags) {
    if (this == ANY) {
      return selection;
    }
    Set<String> denied = tags.spell(except);
    denied.addAll(tags.spell(given));
    Predicate<String> allowed = test.and(tag -> !denied.contains(tag));
    List<TagDirectory.Entry> known =
        given.stream().flatMap(name -> tags.find(name).stream()).distinct().toList();
    if (only == null) {
      return selection.among(allowed, Integer.MAX_VALUE, known);
    }
    Set<String> listed = tags.spell(only);
    listed.removeIf(allowed.negate());
    return selection.among(listed::contains, listed.size(), known);
  }
}
