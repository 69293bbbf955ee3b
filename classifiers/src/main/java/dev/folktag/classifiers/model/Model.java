package dev.folktag.classifiers.model;

import dev.folktag.core.internal.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a model file holds.
 *
 * @param layers first that of the full training, and then those of added tags
 * @param forecast how the first layer's held-out tags turned out
 * @param maxCharacters how much of a document is read
 */
public record Model(
    List<Layer> layers,
    TagDirectory tags,
    Forecast forecast,
    SelectionRule selection,
    int maxCharacters,
    Settings settings,
    Provenance provenance) {
  public Layer base() {
    return layers.get(0);
  }

  /** Returns the threshold of tags that have none of their own. */
  public double threshold() {
    return switch (selection.goal()) {
      case BEST_F1 ->
          base().scoring() == ScoringRule.CALIBRATED
              ? forecast.bestF1Threshold(base().constants())
              : 0.5;
      case PRECISION -> forecast.precisionThreshold(selection.level(), base().constants());
      case MIN_PROBABILITY -> selection.level();
    };
  }

  /** Returns each feature once, from the first layer that has it. */
  public Stream<String> vocabulary() {
    List<Vocabulary> each = layers.stream().map(layer -> layer.features().vocabulary()).toList();
    return IntStream.range(0, each.size())
        .boxed()
        .flatMap(i -> newIn(each.get(i), each.subList(0, i)));
  }

  private static Stream<String> newIn(Vocabulary vocabulary, List<Vocabulary> earlier) {
    return IntStream.range(0, vocabulary.size())
        .mapToObj(vocabulary::name)
        .filter(name -> earlier.stream().allMatch(v -> v.find(name) == Vocabulary.UNKNOWN));
  }

  public Model with(SelectionRule selection, int maxCharacters) {
    return new Model(layers, tags, forecast, selection, maxCharacters, settings, provenance);
  }

  /** Returns this model with other layers. A tag that one of them has is no longer retired. */
  public Model with(List<Layer> layers, Settings settings) {
    TagDirectory now = new TagDirectory(layers, tags.exact());
    int features = layers.stream().mapToInt(layer -> layer.features().vocabulary().size()).sum();
    List<String> retired =
        settings.retired().stream().filter(tag -> now.find(tag).isEmpty()).toList();
    return new Model(
        List.copyOf(layers),
        now,
        forecast,
        selection,
        maxCharacters,
        settings.with(Option.RETIRED_TAGS, retired),
        provenance.withCounts(now.names().size(), features));
  }

  /** Returns the layers without some tags, and without an added layer that has none left. */
  public List<Layer> layersWithout(Collection<String> names) {
    Set<String> spelled = tags.spell(names);
    List<Layer> kept = new ArrayList<>();
    for (Layer layer : layers) {
      Layer rest = Collections.disjoint(spelled, layer.tags()) ? layer : layer.without(spelled);
      if (kept.isEmpty() || !rest.tags().stream().allMatch(String::isEmpty)) {
        kept.add(rest);
      }
    }
    return kept;
  }
}
