package dev.folktag.classifiers;

import dev.folktag.classifiers.input.TagSample;
import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import java.util.Collection;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Learns a few tags as a further layer of a model: the usual training, on a sample. */
record LayerLearning(Options options, TagModel model, Corpus corpus) {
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
    return withLayer(sample(tag -> model.content().layers().find(tag).isEmpty()));
  }

  private TagSample sample(Predicate<String> wanted) {
    boolean all = options.untaggedAsNegatives() || StoredOptions.of(model).untaggedAsNegatives();
    Corpus used = all ? corpus : corpus.filter(document -> !document.tags().isEmpty());
    return TagSample.of(used, wanted, model::tagKey, options.seed());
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
    Options forLayer = options.forLayerOver(model);
    Prepared prepared = Prepared.of(sample.corpus(), forLayer);
    prepared.requireLearnable();
    ModelParts layer =
        new ModelLearning(forLayer, forLayer.effort().forLayer(), prepared, sample.standsFor())
            .learn();
    return model.withLayers(model.content().layers().plus(layer));
  }
}
