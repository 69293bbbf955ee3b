package dev.folktag.classifiers;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;

/**
 * Lends any thread a {@link LayerTagger} for each layer. It is a pool, since thread-locals would
 * keep a replaced model alive in a server's threads.
 */
final class TaggerPool {
  private static final int[] NONE_GIVEN = {};

  private final Layers layers;
  private final int maxCharacters;
  private final Deque<List<LayerTagger>> idle = new ConcurrentLinkedDeque<>();

  TaggerPool(Layers layers, int maxCharacters) {
    this.layers = layers;
    this.maxCharacters = maxCharacters;
  }

  <T> T use(Function<List<LayerTagger>, T> work) {
    List<LayerTagger> taggers = idle.pollFirst();
    if (taggers == null) {
      taggers = layers.all().stream().map(layer -> new LayerTagger(layer, maxCharacters)).toList();
    }
    T result = work.apply(taggers);
    // Not in a finally block: one that failed half way is not fit to use again.
    idle.addFirst(taggers);
    return result;
  }

  /** Returns what the layers choose between them. */
  Tagging choose(
      List<LayerTagger> taggers, Document document, Chooser chooser, List<String> given) {
    List<ScoredTag> all = new ArrayList<>();
    double known = 0;
    for (int layer = 0; layer < taggers.size(); layer++) {
      int[] numbers = given.isEmpty() ? NONE_GIVEN : layers.numbers(given, layer);
      Tagging part = taggers.get(layer).choose(document, chooser, numbers);
      if (taggers.size() == 1) {
        return part;
      }
      all.addAll(part);
      known = Math.max(known, part.knownShare());
    }
    all.sort(Comparator.comparingDouble(ScoredTag::probability).reversed());
    return new Tagging(all.subList(0, Math.min(all.size(), chooser.most())), known);
  }
}
