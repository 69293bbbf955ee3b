package dev.folktag.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.support.Workers;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What a {@link FeatureExtractor} promises. */
@PropertyDefaults(tries = 100)
public interface FeatureExtractorContract {
  /** Returns the extractor to check. It is called for every try, and may make a new one. */
  FeatureExtractor extractor();

  /** Returns the documents to try. Override it if the extractor needs a kind of its own. */
  @Provide
  default Arbitrary<Document> documents() {
    return Generators.documents();
  }

  /** Some document has features, without which the other rules would check nothing. */
  @Example
  default void extract_someDocument_givesFeatures() {
    FeatureExtractor extractor = extractor();

    assertThat(Samples.of(documents()))
        .withFailMessage("no document has features; override documents() to give some that do")
        .anyMatch(document -> !RecordedFeatures.from(extractor, document).features().isEmpty());
  }

  /** The id is the same in every instance, since a saved model finds its extractor by it. */
  @Example
  default void id_anyInstance_isTheSameName() {
    assertThat(extractor().id()).isNotBlank().isEqualTo(extractor().id());
  }

  /** A document's features do not depend on what was extracted before. */
  @Property(seed = "1")
  default void extract_afterAnotherDocument_givesTheSameFeatures(
      @ForAll("documents") Document document, @ForAll("documents") Document other) {
    FeatureExtractor extractor = extractor();
    RecordedFeatures first = RecordedFeatures.from(extractor, document);
    RecordedFeatures.from(extractor, other);

    assertThat(RecordedFeatures.from(extractor, document)).isEqualTo(first);
  }

  /** Many threads at once get the features that one does. */
  @Example
  default void extract_manyThreads_agreeWithOne() {
    FeatureExtractor extractor = extractor();
    List<Document> documents = Samples.of(documents());
    List<RecordedFeatures> alone =
        documents.stream().map(d -> RecordedFeatures.from(extractor, d)).toList();

    Workers.of(8)
        .forEach(
            20 * documents.size(),
            task -> {
              int i = task % documents.size();
              assertThat(RecordedFeatures.from(extractor, documents.get(i)))
                  .isEqualTo(alone.get(i));
            });
  }

  /** A document's tags play no part, or a model would learn to copy them. */
  @Property(seed = "1")
  default void extract_otherTags_giveTheSameFeatures(@ForAll("documents") Document document) {
    FeatureExtractor extractor = extractor();

    assertThat(RecordedFeatures.from(extractor, document))
        .isEqualTo(RecordedFeatures.from(extractor, document.toBuilder().tags().build()))
        .isEqualTo(RecordedFeatures.from(extractor, document.toBuilder().tags("other").build()));
  }

  /** Counts are positive and finite. */
  @Property(seed = "1")
  default void extract_anyDocument_givesPositiveCounts(@ForAll("documents") Document document) {
    assertThat(RecordedFeatures.from(extractor(), document).features())
        .allMatch(feature -> feature.count() > 0 && Float.isFinite(feature.count()));
  }

  /** A feature's emphasis is finite and not negative. */
  @Property(seed = "1")
  default void emphasis_anyFeature_isAFactor(@ForAll("documents") Document document) {
    FeatureExtractor extractor = extractor();
    for (String name : RecordedFeatures.from(extractor, document).names()) {
      assertThat(extractor.emphasis(name)).as(name).isFinite().isNotNegative();
    }
  }

  /** {@code words} gives none, or those that {@code extract} reports as words. */
  @Property(seed = "1")
  default void words_anyText_areThoseExtracted(@ForAll("documents") Document document) {
    FeatureExtractor extractor = extractor();

    assertThat(extractor.words(document.title()))
        .isIn(List.of(), RecordedFeatures.from(extractor, Document.of(document.title())).words());
  }

  /** Every feature of a document has a spelling to show. */
  @Property(seed = "1")
  default void spelling_anyFeature_isGiven(@ForAll("documents") Document document) {
    FeatureExtractor extractor = extractor();

    assertThat(RecordedFeatures.from(extractor, document).names())
        .map(extractor.spelling(document))
        .doesNotContainNull();
  }

  /** An extractor that is restored from a state behaves like the one that gave it. */
  @Property(seed = "1")
  default void restore_ownState_behavesAlike(@ForAll("documents") Document document) {
    FeatureExtractor saved = extractor();
    FeatureExtractor restored = extractor().restore(saved.state());
    RecordedFeatures features = RecordedFeatures.from(saved, document);

    assertThat(restored.id()).isEqualTo(saved.id());
    assertThat(restored.state()).isEqualTo(saved.state());
    assertThat(RecordedFeatures.from(restored, document)).isEqualTo(features);
    assertThat(features.names()).allMatch(name -> restored.emphasis(name) == saved.emphasis(name));
  }
}
