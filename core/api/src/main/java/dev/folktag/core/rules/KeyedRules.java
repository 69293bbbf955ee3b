package dev.folktag.core.rules;

import dev.folktag.core.FolktagException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Rules under one idea of which spellings are the same, with their aliases followed. */
final class KeyedRules {
  private final TagRules rules;
  private final UnaryOperator<String> key;
  private final Map<String, String> targets = new HashMap<>();
  private final Map<String, String> ends = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>();
  private final Set<String> blocked = new HashSet<>();
  private final Map<String, Double> thresholds = new HashMap<>();

  KeyedRules(TagRules rules, UnaryOperator<String> key) {
    this.rules = rules;
    this.key = key;
    rules.aliases().forEach(this::link);
    for (String alias : targets.keySet()) {
      List<String> chain = chain(alias);
      ends.put(alias, chain.get(chain.size() - 1));
    }
    rules.blocked().forEach(name -> blocked.add(identity(name)));
    rules.thresholds().forEach((name, own) -> thresholds.merge(identity(name), own, Math::max));
  }

  /** Returns what all the names of one tag have in common. */
  String identity(String name) {
    String own = key.apply(name);
    return ends.getOrDefault(own, own);
  }

  String shownAs(String name) {
    return spellings.getOrDefault(identity(name), name);
  }

  boolean allows(String name) {
    return !blocked.contains(identity(name));
  }

  OptionalDouble threshold(String name) {
    Double own = thresholds.get(identity(name));
    return own == null ? OptionalDouble.empty() : OptionalDouble.of(own);
  }

  List<String> rewrite(List<String> tags) {
    return tags.stream().filter(this::allows).map(this::shownAs).toList();
  }

  List<String> unmatched(Collection<String> tags) {
    Set<String> reached = new HashSet<>();
    tags.forEach(tag -> reached.addAll(chain(key.apply(tag))));
    return rules.names().stream()
        .filter(name -> !reached.contains(isOnlyAnAlias(name) ? key.apply(name) : identity(name)))
        .toList();
  }

  private boolean isOnlyAnAlias(String name) {
    return !rules.blocked().contains(name) && !rules.thresholds().containsKey(name);
  }

  private void link(String alias, String tag) {
    String from = key.apply(alias);
    String to = key.apply(tag);
    if (from.equals(to)) { // As from "nasa" to "NASA": only the spelling changes.
      spellings.put(to, tag);
      return;
    }
    spellings.putIfAbsent(to, tag);
    String other = targets.put(from, to);
    if (other != null && !other.equals(to)) {
      throw new FolktagException(
          "\"%s\" is an alias of \"%s\", but in another spelling of \"%s\""
              .formatted(alias, tag, spellings.get(other)));
    }
  }

  private List<String> chain(String start) {
    try {
      return AliasChain.follow(start, targets::get);
    } catch (IllegalArgumentException e) {
      throw new FolktagException(String.valueOf(e.getMessage()), e);
    }
  }
}
