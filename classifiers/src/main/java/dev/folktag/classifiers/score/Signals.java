package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.Layer;
import dev.folktag.core.FolktagException;
import java.util.List;
import java.util.function.Function;

/** Every {@link Signal}, under the name that model files know it by. */
public final class Signals {
  /** Whether a signal's numbers for a tag stay the same when other tags or words are added. */
  private enum Scope {
    OWN_TAG,
    WHOLE_LAYER
  }

  private record Entry(String name, Scope scope, Function<Layer, Signal> create) {}

  /** In a network's order. The first two feed its rule of thumb; add new ones at the end. */
  private static final List<Entry> ALL =
      List.of(
          new Entry("path", Scope.OWN_TAG, layer -> new PathScore()),
          new Entry("mention", Scope.OWN_TAG, layer -> new Mention()),
          new Entry("margins", Scope.OWN_TAG, layer -> new Margins()),
          new Entry("popularity", Scope.OWN_TAG, layer -> new Popularity()),
          new Entry("rivals", Scope.WHOLE_LAYER, layer -> new Rivals()),
          new Entry("known words", Scope.WHOLE_LAYER, layer -> new KnownWords()),
          new Entry("name", Scope.OWN_TAG, layer -> new NameMatch()),
          new Entry("companions", Scope.WHOLE_LAYER, Companions::new),
          new Entry("neighbours", Scope.WHOLE_LAYER, layer -> new NeighbourShare()),
          new Entry("high margin", Scope.OWN_TAG, layer -> new HighMargin()));

  private Signals() {}

  /** Returns the names of those that a new layer uses; fewer if it is to be open to more tags. */
  public static List<String> forLayer(boolean open) {
    return ALL.stream()
        .filter(entry -> !open || entry.scope == Scope.OWN_TAG)
        .map(Entry::name)
        .toList();
  }

  /** Returns how many numbers a layer's signals give for each candidate. */
  public static int width(Layer layer) {
    return new Evidence(layer).width;
  }

  static List<Signal> of(Layer layer) {
    return layer.signals().stream().map(name -> find(name).create.apply(layer)).toList();
  }

  private static Entry find(String name) {
    return ALL.stream()
        .filter(entry -> entry.name.equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new FolktagException(
                    "the model needs the signal \"" + name + "\"; upgrade Folktag"));
  }
}
