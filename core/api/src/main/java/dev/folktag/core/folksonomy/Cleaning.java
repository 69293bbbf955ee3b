package dev.folktag.core.folksonomy;

import static java.util.Comparator.comparingInt;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Applies thresholds in two passes: one counts each tag's documents, and the next tags them. */
final class Cleaning {
  private final Thresholds thresholds;
  private final List<String> tags;
  private final int[] documentsByTag;
  private int mostUsersPerDocument;
  private int mostUsersPerTag;

  Cleaning(Thresholds thresholds, List<String> tags) {
    this.thresholds = thresholds;
    this.tags = tags;
    documentsByTag = new int[tags.size()];
  }

  void count(Resource resource) {
    mostUsersPerDocument = Math.max(mostUsersPerDocument, resource.users);
    if (resource.users >= thresholds.usersPerDocument()) {
      int most = resource.usersByTag.values().intStream().max().orElse(0);
      mostUsersPerTag = Math.max(mostUsersPerTag, most);
    }
    agreedTags(resource).forEach(tag -> documentsByTag[tag]++);
  }

  void requireSomethingLeft() {
    if (mostUsersPerDocument == 0) {
      throw new FolktagException("no document's id or URL is one of the folksonomy's resources");
    }
    int mostDocumentsPerTag = Arrays.stream(documentsByTag).max().orElse(0);
    requireMet("users per document", thresholds.usersPerDocument(), mostUsersPerDocument);
    requireMet("users per tag on a document", thresholds.usersPerTag(), mostUsersPerTag);
    requireMet("documents per tag", thresholds.documentsPerTag(), mostDocumentsPerTag);
  }

  /** Returns the document with the tags that its resource keeps, which may be none. */
  Document tag(Document document, Resource resource) {
    List<String> kept =
        agreedTags(resource)
            .filter(tag -> documentsByTag[tag] >= thresholds.documentsPerTag())
            .boxed()
            .sorted(comparingInt((Integer tag) -> -users(resource, tag)).thenComparing(tags::get))
            .map(tags::get)
            .toList();
    return document.toBuilder()
        .tags(kept)
        .date(document.date().orElse(resource.firstTagged))
        .build();
  }

  private IntStream agreedTags(Resource resource) {
    if (resource.users < thresholds.usersPerDocument()) {
      return IntStream.empty();
    }
    return resource
        .usersByTag
        .keySet()
        .intStream()
        .filter(tag -> users(resource, tag) >= thresholds.usersPerTag());
  }

  private static int users(Resource resource, int tag) {
    return resource.usersByTag.get(tag);
  }

  private static void requireMet(String what, int minimum, int most) {
    if (most < minimum) {
      throw new FolktagException(
          "the minimum of " + minimum + " " + what + " leaves nothing: the most is " + most);
    }
  }
}
