package dev.folktag.core.rules;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.core.rules.RankingReader.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A tagger under {@link TagRules}. Rules act before any limit on the number of tags, and a merged
 * tag has the highest probability of its names. It is as safe between threads as the tagger under
 * it, which also does the work of a batch.
 */
public final class RuledTagger implements Tagger {
  private static final int USUAL_TAGS = 8;

  private final Tagger tagger;
  private final KeyedRules rules;
  private final Map<String, List<String>> sourcesByIdentity = new LinkedHashMap<>();
  private final Map<String, String> shownBySource = new HashMap<>();
  private final Map<String, Double> thresholds = new HashMap<>();
  private final List<String> tags;
  private final double lowestThreshold;
  private final RankingReader rankings;

  RuledTagger(Tagger tagger, KeyedRules rules) {
    this.tagger = tagger;
    this.rules = rules;
    for (String tag : tagger.tags()) {
      if (rules.allows(tag)) {
        sourcesByIdentity.computeIfAbsent(rules.identity(tag), id -> new ArrayList<>()).add(tag);
      }
    }
    List<String> shown = new ArrayList<>();
    for (List<String> sources : sourcesByIdentity.values()) {
      String name = rules.shownAs(sources.get(0));
      shown.add(name);
      sources.forEach(source -> shownBySource.put(source, name));
      threshold(name).ifPresent(threshold -> thresholds.put(name, threshold));
    }
    tags = List.copyOf(shown);
    lowestThreshold = thresholds.values().stream().reduce(1.0, Math::min);
    rankings = new RankingReader(tagger, shownBySource, tagger.tags().size() - tags.size());
  }

  @Override
  public List<String> tags() {
    return tags;
  }

  /** Returns the tags of the tagger underneath that are shown as this one; none if blocked. */
  public List<String> sources(String tag) {
    return List.copyOf(sourcesByIdentity.getOrDefault(tagKey(tag), List.of()));
  }

  /** Returns one key for a tag and all its aliases. */
  @Override
  public String tagKey(String name) {
    return rules.identity(name);
  }

  @Override
  public OptionalInt trainingDocuments() {
    return tagger.trainingDocuments();
  }

  @Override
  public int maxTags() {
    return tagger.maxTags();
  }

  /** Returns the rules' threshold or else the tagger's; for a merged tag, its lowest. */
  @Override
  public OptionalDouble threshold(String tag) {
    List<String> sources = sources(tag);
    OptionalDouble own = rules.threshold(tag);
    return own.isPresent() && !sources.isEmpty()
        ? own
        : sources.stream().flatMapToDouble(source -> tagger.threshold(source).stream()).min();
  }

  @Override
  public OptionalDouble fixedThreshold(String tag) {
    boolean fixed =
        rules.threshold(tag).isPresent()
            || sources(tag).stream().allMatch(source -> tagger.fixedThreshold(source).isPresent());
    return fixed ? threshold(tag) : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble precisionTarget() {
    return tagger.precisionTarget();
  }

  @Override
  public List<ScoredTag> tag(Document document) {
    return tagAll(List.of(document)).get(0);
  }

  @Override
  public List<ScoredTag> rank(Document document, int k) {
    return rankAll(List.of(document), k).get(0);
  }

  @Override
  public List<List<ScoredTag>> tagAll(List<Document> documents) {
    // A tagger that states its thresholds need not be asked for its choices too.
    List<Selection> selections =
        thresholds.size() == tags.size()
            ? Collections.nCopies(documents.size(), selection(List.of()))
            : tagger.tagAll(documents).stream().map(this::selection).toList();
    return rankings.read(documents, selections, maxTags(), Math.min(maxTags(), USUAL_TAGS));
  }

  @Override
  public List<List<ScoredTag>> rankAll(List<Document> documents, int k) {
    if (k < 0) {
      throw new IllegalArgumentException("k must not be negative, but is " + k);
    }
    return rankings.read(documents, Collections.nCopies(documents.size(), Selection.ALL), k, k);
  }

  /** Selects by threshold where one is known, and otherwise as the tagger did. */
  private Selection selection(List<ScoredTag> chosen) {
    Set<String> names = new HashSet<>();
    double floor = lowestThreshold;
    for (ScoredTag tag : chosen) {
      names.add(shownBySource.get(tag.tag()));
      floor = Math.min(floor, tag.probability());
    }
    return new Selection(
        floor,
        tag -> {
          Double threshold = thresholds.get(tag.tag());
          return threshold == null ? names.contains(tag.tag()) : tag.probability() >= threshold;
        });
  }
}
