package dev.folktag.core.rules;

import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * What editors want of some tags, whatever the model: blocks, thresholds and aliases. A block or
 * threshold on any name of a tag holds for all its names. It is immutable.
 *
 * <p>Which spellings are one name is up to the tagger, so the methods that apply rules throw a
 * {@link FolktagException} if that makes aliases circular, or gives one of them two meanings.
 */
public final class TagRules {
  private final SortedSet<String> blocked;
  private final SortedMap<String, Double> thresholds;
  private final SortedMap<String, String> aliases;

  private TagRules(Builder builder) {
    blocked = Collections.unmodifiableSortedSet(new TreeSet<>(builder.blocked));
    thresholds = Collections.unmodifiableSortedMap(new TreeMap<>(builder.thresholds));
    aliases = Collections.unmodifiableSortedMap(new TreeMap<>(builder.aliases));
  }

  /** Starts with no rules. */
  public static Builder builder() {
    return new Builder();
  }

  /** Starts from a copy of these rules. */
  public Builder toBuilder() {
    Builder copy = builder();
    copy.blocked.addAll(blocked);
    copy.thresholds.putAll(thresholds);
    copy.aliases.putAll(aliases);
    return copy;
  }

  /** Returns the names that have a rule. */
  public SortedSet<String> names() {
    SortedSet<String> names = new TreeSet<>(blocked);
    names.addAll(thresholds.keySet());
    names.addAll(aliases.keySet());
    return Collections.unmodifiableSortedSet(names);
  }

  /** Returns the blocked names. */
  public SortedSet<String> blocked() {
    return blocked;
  }

  /** Returns the thresholds, by name. */
  public SortedMap<String, Double> thresholds() {
    return thresholds;
  }

  /** Returns each alias, and the name that it stands for. */
  public SortedMap<String, String> aliases() {
    return aliases;
  }

  /** Returns a view of a tagger that obeys these rules, matching names by its {@code tagKey}. */
  public RuledTagger applyTo(Tagger tagger) {
    return new RuledTagger(tagger, new KeyedRules(this, tagger::tagKey));
  }

  /** Returns a view of a corpus with aliases merged and blocked tags removed, in any case. */
  public Corpus rewrite(Corpus corpus) {
    return rewrite(corpus, TagNames::key);
  }

  /** Rewrites a corpus, matching names by a key such as {@link Tagger#tagKey}. */
  public Corpus rewrite(Corpus corpus, UnaryOperator<String> tagKey) {
    KeyedRules rules = new KeyedRules(this, tagKey);
    return () -> corpus.documents().map(d -> d.toBuilder().tags(rules.rewrite(d.tags())).build());
  }

  /** Returns the names whose rules touch none of a tagger's tags, sorted. */
  public List<String> unmatched(Tagger tagger) {
    return unmatched(tagger.tags(), tagger::tagKey);
  }

  /** Returns the names whose rules touch none of these tags, sorted. */
  public List<String> unmatched(Collection<String> tags, UnaryOperator<String> tagKey) {
    return new KeyedRules(this, tagKey).unmatched(tags);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TagRules that
        && blocked.equals(that.blocked)
        && thresholds.equals(that.thresholds)
        && aliases.equals(that.aliases);
  }

  @Override
  public int hashCode() {
    return Objects.hash(blocked, thresholds, aliases);
  }

  @Override
  public String toString() {
    return "blocked " + blocked + ", thresholds " + thresholds + ", aliases " + aliases;
  }

  /** Builds rules. Names are {@linkplain TagNames#clean cleaned}, and may not be blank. */
  public static final class Builder {
    private final SortedSet<String> blocked = new TreeSet<>();
    private final SortedMap<String, Double> thresholds = new TreeMap<>();
    private final SortedMap<String, String> aliases = new TreeMap<>();

    private Builder() {}

    /** Keeps a tag from being chosen or ranked. */
    public Builder block(String tag) {
      blocked.add(name(tag));
      return this;
    }

    /**
     * Sets the least probability at which a tag is chosen, in place of the tagger's own. Of those
     * set on several names of one tag, the highest holds.
     */
    public Builder threshold(String tag, double probability) {
      if (!(probability >= 0 && probability <= 1)) {
        throw new IllegalArgumentException(
            "the threshold of \"" + tag + "\" must be from 0 to 1, not " + probability);
      }
      thresholds.put(name(tag), probability);
      return this;
    }

    /**
     * Shows {@code alias} as {@code tag}, which may be a new name or itself an alias.
     *
     * @throws IllegalArgumentException if that would close a circle
     */
    public Builder alias(String alias, String tag) {
      String from = name(alias);
      AliasChain.follow(from, next -> next.equals(from) ? name(tag) : aliases.get(next));
      aliases.put(from, name(tag));
      return this;
    }

    /** Drops the rules set on a name. */
    public Builder remove(String tag) {
      blocked.remove(name(tag));
      thresholds.remove(name(tag));
      aliases.remove(name(tag));
      return this;
    }

    /** Returns the rules. */
    public TagRules build() {
      return new TagRules(this);
    }

    private static String name(String tag) {
      String name = TagNames.clean(tag);
      if (name.isEmpty()) {
        throw new IllegalArgumentException("a tag's name must not be blank");
      }
      return name;
    }
  }
}
