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
 * Lends any thread a {@link Session} for each layer. It is a pool, since thread-locals would keep a
 * replaced model alive in a server's threads.
 */
final class Sessions {
  private static final int[] NONE_GIVEN = {};

  private final Layers layers;
  private final int maxCharacters;
  private final Deque<List<Session>> idle = new ConcurrentLinkedDeque<>();

  Sessions(Layers layers, int maxCharacters) {
    this.layers = layers;
    this.maxCharacters = maxCharacters;
  }

  <T> T use(Function<List<Session>, T> work) {
    List<Session> sessions = idle.pollFirst();
    if (sessions == null) {
      sessions = layers.all().stream().map(layer -> new Session(layer, maxCharacters)).toList();
    }
    T result = work.apply(sessions);
    // Not in a finally block: one that failed half way is not fit to use again.
    idle.addFirst(sessions);
    return result;
  }

  /** Returns what the layers choose between them. */
  Tagging choose(List<Session> sessions, Document document, Chooser chooser, List<String> given) {
    List<ScoredTag> all = new ArrayList<>();
    double known = 0;
    for (int layer = 0; layer < sessions.size(); layer++) {
      int[] numbers = given.isEmpty() ? NONE_GIVEN : layers.numbers(given, layer);
      Tagging part = sessions.get(layer).choose(document, chooser, numbers);
      if (sessions.size() == 1) {
        return part;
      }
      all.addAll(part);
      known = Math.max(known, part.knownShare());
    }
    all.sort(Comparator.comparingDouble(ScoredTag::probability).reversed());
    return new Tagging(all.subList(0, Math.min(all.size(), chooser.most())), known);
  }
}
