package dev.folktag.core;

import static java.util.Objects.requireNonNull;

import dev.folktag.core.names.TagNames;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An immutable article, bookmark, ticket or record. A string that was not given is empty. It has
 * text or a {@linkplain #vector() vector}: only an extractor of your own can read both.
 */
public final class Document {
  private final String id;
  private final String title;
  private final String text;
  private final List<String> tags;
  private final String url;
  private final List<String> links;
  private final String author;
  private final String site;
  private final @Nullable Instant date;
  private final @Nullable SparseVector vector;
  private final double weight;

  private Document(Builder builder) {
    id = builder.id;
    title = builder.title;
    text = builder.text;
    tags = builder.tags;
    url = builder.url;
    links = builder.links;
    author = builder.author;
    site = builder.site;
    date = builder.date;
    vector = builder.vector;
    weight = builder.weight;
  }

  /** Starts a document. Its id should stay the same from one training to the next. */
  public static Builder builder(String id) {
    return new Builder(id);
  }

  /** Returns a document that has only text, and an empty id. */
  public static Document of(String text) {
    return builder("").text(text).build();
  }

  /** Starts a document from a copy of this one. */
  public Builder toBuilder() {
    Builder copy = builder(id).title(title).text(text).url(url).author(author).site(site);
    copy.tags = tags;
    return copy.links(links).date(date).vector(vector).weight(weight);
  }

  /** Returns the id that its owner knows it by. */
  public String id() {
    return id;
  }

  /** Returns the title. */
  public String title() {
    return title;
  }

  /** Returns the body, as plain text. */
  public String text() {
    return text;
  }

  /** Returns the tags that people gave it; none means that it is not yet tagged. */
  public List<String> tags() {
    return tags;
  }

  /** Returns its own address. */
  public String url() {
    return url;
  }

  /** Returns the addresses that it links to. */
  public List<String> links() {
    return links;
  }

  /** Returns who wrote it. */
  public String author() {
    return author;
  }

  /** Returns the weblog or other source that it belongs to. */
  public String site() {
    return site;
  }

  /** Returns when it was published. */
  public Optional<Instant> date() {
    return Optional.ofNullable(date);
  }

  /** Returns its ready-made features. */
  public Optional<SparseVector> vector() {
    return Optional.ofNullable(vector);
  }

  /** Returns how much it counts in training, beside the other documents; 1 unless set. */
  public double weight() {
    return weight;
  }

  private List<Object> fields() {
    return List.of(id, title, text, tags, url, links, author, site, date(), vector(), weight);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Document that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "Document[id=" + id + ", title=" + title + ", tags=" + tags + "]";
  }

  /** Builds a document. A null, as from an empty database column, means "not given". */
  public static final class Builder {
    private String id;
    private String title = "";
    private String text = "";
    private List<String> tags = List.of();
    private String url = "";
    private List<String> links = List.of();
    private String author = "";
    private String site = "";
    private @Nullable Instant date;
    private @Nullable SparseVector vector;
    private double weight = 1;

    private Builder(String id) {
      this.id = requireNonNull(id, "id");
    }

    /** Replaces the id. */
    public Builder id(String id) {
      this.id = requireNonNull(id, "id");
      return this;
    }

    /** Sets the title. */
    public Builder title(@Nullable String title) {
      this.title = orEmpty(title);
      return this;
    }

    /** Sets the body, as plain text. */
    public Builder text(@Nullable String text) {
      this.text = orEmpty(text);
      return this;
    }

    /** Sets the tags, {@linkplain TagNames#clean cleaned}, less blank and repeated ones. */
    public Builder tags(@Nullable Collection<String> tags) {
      Set<String> distinct = new LinkedHashSet<>();
      if (tags != null) {
        tags.forEach(tag -> distinct.add(TagNames.clean(orEmpty(tag))));
      }
      distinct.removeIf(TagNames::isBlank);
      this.tags = List.copyOf(distinct);
      return this;
    }

    /** Sets the tags, as {@link #tags(Collection)} does. */
    public Builder tags(String... tags) {
      return tags(Arrays.asList(tags));
    }

    /** Sets the document's own address. */
    public Builder url(@Nullable String url) {
      this.url = orEmpty(url);
      return this;
    }

    /** Sets the addresses that it links to. */
    public Builder links(@Nullable Collection<String> links) {
      this.links = links == null ? List.of() : links.stream().filter(Objects::nonNull).toList();
      return this;
    }

    /** Sets who wrote it. */
    public Builder author(@Nullable String author) {
      this.author = orEmpty(author);
      return this;
    }

    /** Sets the weblog or other source that it belongs to. */
    public Builder site(@Nullable String site) {
      this.site = orEmpty(site);
      return this;
    }

    /** Sets when it was published. */
    public Builder date(@Nullable Instant date) {
      this.date = date;
      return this;
    }

    /** Sets ready-made features, which are used in place of the text. */
    public Builder vector(@Nullable SparseVector vector) {
      this.vector = vector;
      return this;
    }

    /** Sets how much it counts in training. Only the ratios between documents matter. */
    public Builder weight(double weight) {
      if (!(weight > 0 && weight < Float.MAX_VALUE)) {
        throw new IllegalArgumentException("weight must be a positive number, not " + weight);
      }
      this.weight = weight;
      return this;
    }

    /** Returns the document. */
    public Document build() {
      return new Document(this);
    }

    private static String orEmpty(@Nullable String value) {
      return value == null ? "" : value;
    }
  }
}
