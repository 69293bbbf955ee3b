package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.ReadyVectors;
import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.ScoringRule;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a trainer was told.
 *
 * @param extractor null if it follows the corpus: its vectors, or else {@code textExtractor}
 * @param earlier the model that is being retrained or added to
 * @param keepsTree whether the earlier model's tree is kept while it fits
 */
public record TrainingOptions(
    @Nullable FeatureExtractor extractor,
    FeatureExtractor textExtractor,
    Settings settings,
    ScoringRule scoring,
    boolean exactTags,
    int maxCharacters,
    @Nullable Model earlier,
    boolean keepsTree,
    Workers workers,
    ProgressListener progress) {
  public UnaryOperator<String> tagKey() {
    return TagNames.identity(exactTags);
  }

  /** Returns the extractor for a corpus that starts with these documents. */
  public FeatureExtractor extractorFor(List<Document> first) {
    boolean vectors = first.stream().anyMatch(document -> document.vector().isPresent());
    return extractor != null ? extractor : vectors ? ReadyVectors.INSTANCE : textExtractor;
  }

  public boolean learnsFrom(Document document) {
    return !document.tags().isEmpty() || settings.isOn(Option.UNTAGGED_AS_NEGATIVES);
  }

  /** Returns {@link #tagKey}, but empty for a retired tag, whose documents are still negatives. */
  UnaryOperator<String> learnedTagKey() {
    Set<String> retired = settings.retired().stream().map(tagKey()).collect(Collectors.toSet());
    return tagKey().andThen(key -> retired.contains(key) ? "" : key)::apply;
  }

  /** Returns a tag's name as the earlier model spelled it, if it had the tag. */
  String spelling(String tag) {
    return earlier == null || exactTags
        ? tag
        : earlier.tags().find(tag).map(TagDirectory.Entry::name).orElse(tag);
  }

  Effort effort() {
    return Effort.of(settings.isOn(Option.HIGH_EFFORT), scoring == ScoringRule.CALIBRATED);
  }
}
