package dev.folktag.core.folksonomy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tags that many people gave to the same resources, counted. Cleaning keeps those that enough
 * of them agree on, as in sections 3.1.2 and 3.2 of Wirantono (2009).
 *
 * <pre>{@code
 * Corpus corpus = Folksonomy.of(assignments).clean(new Thresholds(5, 2, 10), pages);
 * }</pre>
 *
 * <p>Tags match by {@link TagNames#key}, and are shown in their commonest spelling. Users and
 * resources match exactly. A user who repeats a tag counts once. A folksonomy is immutable.
 */
public final class Folksonomy {
  private final Map<String, Resource> resources;
  private final List<String> tags;
  private final int users;
  private final int assignments;

  Folksonomy(Map<String, Resource> resources, List<String> tags, int users, int assignments) {
    this.resources = resources;
    this.tags = tags;
    this.users = users;
    this.assignments = assignments;
  }

  /** Counts assignments in one pass, in linear time. The caller closes the stream. */
  public static Folksonomy of(Stream<Assignment> assignments) {
    AssignmentCounts tally = new AssignmentCounts();
    assignments
        .sequential()
        .forEachOrdered(
            assignment -> {
              Workers.checkInterrupted();
              tally.add(assignment);
            });
    return tally.finish();
  }

  /** Returns the number of different users. */
  public int userCount() {
    return users;
  }

  /** Returns the number of different resources. */
  public int resourceCount() {
    return resources.size();
  }

  /** Returns the number of different tags. */
  public int tagCount() {
    return tags.size();
  }

  /** Returns the number of assignments, less repeats and those without a tag. */
  public int assignmentCount() {
    return assignments;
  }

  /**
   * Returns what {@link #clean} gives for {@link Thresholds#NONE}: every tag of every resource.
   *
   * @throws FolktagException if there are no tags
   */
  public Corpus corpus() {
    return clean(Thresholds.NONE);
  }

  /**
   * Returns a document without text for each resource that keeps a tag, in order of first mention.
   * Its id is the resource, as is its URL if the resource is a web address. Its date is that of its
   * earliest assignment, and its tags go from most users to fewest.
   *
   * @throws FolktagException if nothing is left; the message names the threshold that caused it
   */
  public Corpus clean(Thresholds thresholds) {
    return clean(thresholds, () -> resources.keySet().stream().map(Folksonomy::bareDocument));
  }

  /**
   * Returns a view of the documents that keep a tag, with the folksonomy's tags in place of their
   * own. A document is the resource that its id names or, failing that, its URL. One without a date
   * gets that of its earliest assignment. Resources without a document count towards no threshold.
   *
   * @param documents read once now, and again for each pass over the result
   * @throws FolktagException if nothing is left; the message names the threshold that caused it
   */
  public Corpus clean(Thresholds thresholds, Corpus documents) {
    if (tags.isEmpty()) {
      throw new FolktagException("the folksonomy has no tags");
    }
    Cleaning cleaning = new Cleaning(thresholds, tags);
    documents.forEach(document -> resource(document).ifPresent(cleaning::count));
    cleaning.requireSomethingLeft();
    return () ->
        documents
            .documents()
            .flatMap(document -> resource(document).map(r -> cleaning.tag(document, r)).stream())
            .filter(document -> !document.tags().isEmpty());
  }

  private Optional<Resource> resource(Document document) {
    return Optional.ofNullable(resources.get(document.id()))
        .or(() -> Optional.ofNullable(resources.get(document.url())));
  }

  private static Document bareDocument(String resource) {
    boolean isAddress = resource.startsWith("http://") || resource.startsWith("https://");
    return Document.builder(resource).url(isAddress ? resource : "").build();
  }
}
