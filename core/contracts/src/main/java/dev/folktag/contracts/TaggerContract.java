package dev.folktag.contracts;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What a {@link Tagger} promises. */
@PropertyDefaults(tries = 100)
public interface TaggerContract {
  /**
   * Returns the tagger to check, such as one trained on {@link Generators#sampleCorpus}. It is
   * called for every try, so keep a trained one in a field.
   */
  Tagger tagger();

  /** Returns the documents to try. Override it if the tagger knows other words, or vectors. */
  @Provide
  default Arbitrary<Document> documents() {
    return Generators.documents();
  }

  /** Some document has ranked tags, without which the other rules would check nothing. */
  @Example
  default void rank_someDocument_givesTags() {
    Tagger tagger = tagger();

    assertThat(Samples.of(documents()))
        .withFailMessage("no document is given a tag; override documents() to give some that are")
        .anyMatch(document -> !tagger.rank(document, 1).isEmpty());
  }

  /** No tag is blank, and no two are spellings of one. */
  @Example
  default void tags_anyTagger_haveDistinctKeys() {
    Tagger tagger = tagger();

    assertThat(tagger.tags())
        .noneMatch(String::isBlank)
        .map(tagger::tagKey)
        .doesNotHaveDuplicates();
  }

  /** A ranking holds only the tagger's own tags, each once. */
  @Property(seed = "1")
  default void rank_anyDocument_givesItsOwnTagsOnce(@ForAll("documents") Document document) {
    Tagger tagger = tagger();

    assertThat(whole(tagger, document))
        .map(ScoredTag::tag)
        .doesNotHaveDuplicates()
        .isSubsetOf(tagger.tags());
  }

  /** Ranked and chosen tags come best first. */
  @Property(seed = "1")
  default void answers_anyDocument_areBestFirst(@ForAll("documents") Document document) {
    Tagger tagger = tagger();
    for (List<ScoredTag> tags : List.of(whole(tagger, document), tagger.tag(document))) {
      assertThat(tags).isSortedAccordingTo(comparingDouble(ScoredTag::probability).reversed());
    }
  }

  /** A ranking has at most {@code k} tags, and is a prefix of that for any larger {@code k}. */
  @Property(seed = "1")
  default void rank_anyK_isAPrefixOfLongerRankings(@ForAll("documents") Document document) {
    Tagger tagger = tagger();
    List<ScoredTag> longer = whole(tagger, document);
    for (int k = tagger.tags().size(); k >= 0; k = k > 4 ? k * 2 / 3 : k - 1) {
      List<ScoredTag> shorter = tagger.rank(document, k);
      assertThat(shorter)
          .as("rank(document, %d)", k)
          .hasSizeLessThanOrEqualTo(k)
          .isEqualTo(longer.stream().limit(shorter.size()).toList());
      longer = shorter;
    }
  }

  /** A chosen tag is in the ranking, with the same probability. */
  @Property(seed = "1")
  default void tag_anyDocument_choosesFromTheRanking(@ForAll("documents") Document document) {
    Tagger tagger = tagger();

    assertThat(tagger.tag(document)).doesNotHaveDuplicates().isSubsetOf(whole(tagger, document));
  }

  /** No more than {@code maxTags} are chosen. */
  @Property(seed = "1")
  default void tag_anyDocument_keepsToMaxTags(@ForAll("documents") Document document) {
    Tagger tagger = tagger();

    assertThat(tagger.tag(document)).hasSizeLessThanOrEqualTo(tagger.maxTags());
  }

  /** A tag with a threshold is chosen from that probability, while {@code maxTags} leaves room. */
  @Property(seed = "1")
  default void tag_statedThreshold_decides(@ForAll("documents") Document document) {
    Tagger tagger = tagger();
    List<String> chosen = tagger.tag(document).stream().map(ScoredTag::tag).toList();
    int room = tagger.maxTags();
    for (ScoredTag tag : whole(tagger, document)) {
      OptionalDouble threshold = tagger.threshold(tag.tag());
      if (threshold.isPresent()) {
        assertThat(chosen.contains(tag.tag()))
            .as("whether %s is chosen at threshold %s", tag, threshold.getAsDouble())
            .isEqualTo(room > 0 && tag.probability() >= threshold.getAsDouble());
      }
      room -= chosen.contains(tag.tag()) ? 1 : 0;
    }
  }

  /** A tag that the tagger lacks has no threshold. */
  @Example
  default void threshold_absentTag_isEmpty() {
    assertThat(tagger().threshold("a tag that no tagger has")).isEmpty();
  }

  /** A document's own tags play no part. */
  @Property(seed = "1")
  default void answers_documentsOwnTags_playNoPart(@ForAll("documents") Document document) {
    Tagger tagger = tagger();
    Document untagged = document.toBuilder().tags().build();
    Document tagged = document.toBuilder().tags(tagger.tags().stream().limit(3).toList()).build();

    assertThat(whole(tagger, tagged)).isEqualTo(whole(tagger, untagged));
    assertThat(tagger.tag(tagged)).isEqualTo(tagger.tag(untagged));
  }

  /** A text is answered as the document that has only that text. */
  @Property(seed = "1")
  default void answers_text_areThoseForItsDocument(@ForAll("documents") Document document) {
    Tagger tagger = tagger();
    String text = document.text();

    assertThat(tagger.tag(text)).isEqualTo(tagger.tag(Document.of(text)));
    assertThat(tagger.rank(text, 3)).isEqualTo(tagger.rank(Document.of(text), 3));
  }

  /** A batch is answered as its documents are one by one, in order. */
  @Example
  default void answers_batch_areThoseForEachDocument() {
    Tagger tagger = tagger();
    for (List<Document> batch : List.of(Samples.of(documents()), List.<Document>of())) {
      assertThat(new ArrayList<List<ScoredTag>>(tagger.tagAll(batch)))
          .isEqualTo(batch.stream().map(tagger::tag).toList());
      assertThat(new ArrayList<List<ScoredTag>>(tagger.rankAll(batch, 3)))
          .isEqualTo(batch.stream().map(document -> tagger.rank(document, 3)).toList());
    }
  }

  private static List<ScoredTag> whole(Tagger tagger, Document document) {
    return tagger.rank(document, Integer.MAX_VALUE);
  }
}
