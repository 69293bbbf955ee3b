package dev.folktag.core.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way from an alias to the name that it finally stands for. */
final class AliasChain {
  private AliasChain() {}

  /**
   * Returns every name on the way, both ends included.
   *
   * @throws IllegalArgumentException if the way has no end
   */
  static List<String> follow(String start, Function<String, @Nullable String> next) {
    Set<String> chain = new LinkedHashSet<>();
    for (String name = start; name != null; name = next.apply(name)) {
      if (!chain.add(name)) {
        throw new IllegalArgumentException(
            "aliases go in a circle: " + String.join(" -> ", chain) + " -> " + name);
      }
    }
    return List.copyOf(chain);
  }
}
