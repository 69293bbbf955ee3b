package dev.folktag.contracts;

import static java.util.Comparator.comparingDouble;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.List;
import java.util.OptionalDouble;

/** A tagger that keeps the contract: a letter is likelier the more often the text has it. */
class LetterTagger implements Tagger {
  @Override
  public List<String> tags() {
    return List.of("w", "x", "1", "2", "3");
  }

  @Override
  public int maxTags() {
    return 3;
  }

  @Override
  public OptionalDouble threshold(String tag) {
    return tags().contains(tag) ? OptionalDouble.of(0.7) : OptionalDouble.empty();
  }

  @Override
  public List<ScoredTag> tag(Document document) {
    return rank(document, 3).stream().filter(tag -> tag.probability() >= 0.7).toList();
  }

  @Override
  public List<ScoredTag> rank(Document document, int k) {
    return tags().stream()
        .map(tag -> new ScoredTag(tag, 1 - 1.0 / document.text().split(tag, -1).length))
        .sorted(comparingDouble(ScoredTag::probability).reversed())
        .limit(k)
        .toList();
  }
}
