package dev.folktag.core;

import dev.folktag.core.names.TagNames;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Suggests tags for documents, best first. A tag's probability is the same whichever method returns
 * it, and a document's own tags play no part.
 */
public interface Tagger {
  /** Returns every tag that this tagger can give. */
  List<String> tags();

  /** Returns what two spellings have in common if they are one tag to this tagger. */
  default String tagKey(String name) {
    return TagNames.key(name);
  }

  /** Returns how many documents it learned from, if it knows. */
  default OptionalInt trainingDocuments() {
    return OptionalInt.empty();
  }

  /** Returns the most tags that it chooses for one document; by default there is no limit. */
  default int maxTags() {
    return Integer.MAX_VALUE;
  }

  /**
   * Returns the probability from which it chooses a tag, as long as {@link #maxTags} leaves room.
   * It is empty for a tag that it lacks, and if it chooses in some other way.
   */
  default OptionalDouble threshold(String tag) {
    return OptionalDouble.empty();
  }

  /**
   * Returns a tag's {@link #threshold} if its owner set it, as opposed to one that training found.
   */
  default OptionalDouble fixedThreshold(String tag) {
    return OptionalDouble.empty();
  }

  /** Returns the share of its chosen tags that its owner asked to be right, if they did. */
  default OptionalDouble precisionTarget() {
    return OptionalDouble.empty();
  }

  /** Returns the tags that it chooses for a document, which may be none. */
  List<ScoredTag> tag(Document document);

  /**
   * Returns up to {@code k} tags, chosen or not. The result is a prefix of that for any larger
   * {@code k}.
   */
  List<ScoredTag> rank(Document document, int k);

  /** Chooses tags for a text. */
  default List<ScoredTag> tag(String text) {
    return tag(Document.of(text));
  }

  /** Ranks tags for a text. */
  default List<ScoredTag> rank(String text, int k) {
    return rank(Document.of(text), k);
  }

  /** Chooses tags for each document, in order. */
  default List<? extends List<ScoredTag>> tagAll(List<Document> documents) {
    return documents.stream().map(this::tag).toList();
  }

  /** Ranks tags for each document, in order. */
  default List<? extends List<ScoredTag>> rankAll(List<Document> documents, int k) {
    return documents.stream().map(document -> rank(document, k)).toList();
  }
}
