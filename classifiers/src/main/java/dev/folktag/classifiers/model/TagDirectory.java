package dev.folktag.classifiers.model;

import dev.folktag.core.names.TagNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a model's tags by any spelling of their names. */
public final class TagDirectory {
  /** A tag as the model spells it, and where it is. */
  public record Entry(String name, int layer, int number) {}

  private final List<Entry> entries = new ArrayList<>();
  private final List<String> names;
  private final boolean exact;
  private final UnaryOperator<String> identity;

  /** Made when first needed, since plain tagging never looks a tag up by name. */
  private volatile @Nullable Map<String, Entry> byKey;

  public TagDirectory(List<Layer> layers, boolean exact) {
    for (int layer = 0; layer < layers.size(); layer++) {
      List<String> tags = layers.get(layer).tags();
      for (int number = 0; number < tags.size(); number++) {
        if (!tags.get(number).isEmpty()) {
          entries.add(new Entry(tags.get(number), layer, number));
        }
      }
    }
    this.exact = exact;
    names = entries.stream().map(Entry::name).toList();
    identity = TagNames.identity(exact, names);
  }

  public List<String> names() {
    return names;
  }

  /** Returns whether tags are ids, in which letter case matters. */
  public boolean exact() {
    return exact;
  }

  /** Returns what the spellings of one tag have in common. */
  public String key(String name) {
    return identity.apply(name);
  }

  public Optional<Entry> find(String name) {
    Map<String, Entry> known = byKey;
    if (known == null) {
      known = entries.stream().collect(Collectors.toMap(tag -> key(tag.name), tag -> tag));
      byKey = known;
    }
    return Optional.ofNullable(known.get(key(name)));
  }

  public Entry require(String name) {
    return find(name)
        .orElseThrow(() -> new IllegalArgumentException("the model has no tag \"" + name + "\""));
  }

  /** Returns, in a new set, the model's spelling of each name. Those that it lacks are left out. */
  public Set<String> spell(Collection<String> names) {
    Set<String> spelled = new HashSet<>();
    names.forEach(name -> find(name).ifPresent(tag -> spelled.add(tag.name())));
    return spelled;
  }
}
