package dev.folktag.classifiers;

import dev.folktag.classifiers.input.TagSample;
import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Learns a few tags as a further layer of a model: the usual training, on a sample.
 *
 * @param settings the trainer's, over the model's
 */
record LayerLearning(Options options, Settings settings, TagModel model, Corpus corpus) {
  TagModel learn(Collection<String> tags) {
    Set<String> wanted = tags.stream().map(model::tagKey).collect(Collectors.toSet());
    TagSample sample = sample(wanted::contains);
    for (String tag : tags) {
      if (!sample.tags().contains(model.tagKey(tag))) {
        throw new FolktagException("no document has the tag \"" + tag + "\"");
      }
    }
    return withLayer(sample);
  }

  TagModel learnNew() {
    Set<String> retired =
        settings.retired().stream().map(model::tagKey).collect(Collectors.toSet());
    return withLayer(
        sample(tag -> model.content().layers().find(tag).isEmpty() && !retired.contains(tag)));
  }

  private TagSample sample(Predicate<String> wanted) {
    boolean all = Objects.requireNonNullElse(settings.untaggedAsNegatives(), false);
    Corpus used = all ? corpus : corpus.filter(document -> !document.tags().isEmpty());
    return TagSample.of(used, wanted, model::tagKey, forLayer().seed());
  }

  private Options forLayer() {
    return options.forLayerOver(model.content(), settings);
  }

  private TagModel withLayer(TagSample sample) {
    if (sample.tags().isEmpty()) {
      return model;
    }
    if (!sample.hasNegatives()
        && !model.tags().stream().map(model::tagKey).allMatch(sample.tags()::contains)) {
      throw new FolktagException(
          "every document has one of the tags to learn, so nothing shows when none applies; give the whole corpus");
    }
    Options forLayer = forLayer();
    Prepared prepared = Prepared.of(sample.corpus(), forLayer);
    prepared.requireLearnable();
    ModelParts layer =
        new ModelLearning(forLayer, forLayer.effort().forLayer(), prepared, sample.standsFor())
            .learn();
    return model.withLayers(model.content().layers().plus(layer), remembered(layer));
  }

  /** A learner given for one layer is not the model's, but what it kept out must stay out. */
  private Settings remembered(ModelParts layer) {
    Set<Setting> lost = new HashSet<>(model.settings().lost());
    lost.remove(Setting.WORD_FILTER);
    if (settings.words().keep() != null) {
      lost.add(Setting.WORD_FILTER);
    }
    WordFilter words = WordFilter.of(settings.words().digestsFor(layer.features().extractor()));
    return model.settings().keepingOut(words, settings.retired(), lost);
  }
}
