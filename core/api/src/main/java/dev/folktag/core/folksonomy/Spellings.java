package dev.folktag.core.folksonomy;

import dev.folktag.core.names.TagNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers tags by their identity, and finds each one's commonest spelling. */
final class Spellings {
  /** One way to write a tag. */
  static final class Spelling {
    final int tag;
    private final String name;
    private long uses;

    private Spelling(int tag, String name) {
      this.tag = tag;
      this.name = name;
    }
  }

  private final Map<String, Spelling> byName = new HashMap<>();
  private final Map<String, Integer> tagsByKey = new HashMap<>();
  private final List<Spelling> commonest = new ArrayList<>();

  /** Looks up a {@linkplain TagNames#clean clean} name. A new tag gets the next number. */
  Spelling find(String name) {
    return byName.computeIfAbsent(name, this::add);
  }

  private Spelling add(String name) {
    int tag = tagsByKey.computeIfAbsent(TagNames.key(name), key -> commonest.size());
    Spelling spelling = new Spelling(tag, name);
    if (tag == commonest.size()) {
      commonest.add(spelling);
    }
    return spelling;
  }

  /** Counts a use. Ties go by the alphabet, so that the order of the input does not matter. */
  void count(Spelling spelling) {
    Spelling leader = commonest.get(spelling.tag);
    long lead = ++spelling.uses - leader.uses;
    if (lead > 0 || (lead == 0 && spelling.name.compareTo(leader.name) < 0)) {
      commonest.set(spelling.tag, spelling);
    }
  }

  /** Returns each tag's commonest spelling, by tag number. */
  List<String> names() {
    return commonest.stream().map(spelling -> spelling.name).toList();
  }
}
