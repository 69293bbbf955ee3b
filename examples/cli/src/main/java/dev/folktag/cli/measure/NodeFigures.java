package dev.folktag.cli.measure;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Decisions;
import dev.folktag.eval.roc.OperatingPoint;
import dev.folktag.eval.roc.RocAreas;
import dev.folktag.eval.roc.ScoreTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What the raw scores of all a model's classifiers show.
 *
 * @param documents how many documents were scored
 * @param areasByKey the areas of each tag that had positives and negatives
 * @param parents the decisions of the groups of tags; a flat model has none
 * @param examples the curves of a few tags, from common to rare
 */
public record NodeFigures(
    int documents, Map<String, Areas> areasByKey, Decisions parents, List<Curves> examples) {
  // Documents times tags, at four bytes each.
  private static final long MOST_SCORES = 50_000_000;
  private static final int EXAMPLES = 4;
  private static final int POSITIVES_FOR_SMOOTH_CURVE = 10;

  /** A tag's ROC curve, and its hull over its ancestors' thresholds too. */
  public record Curves(
      String tag, long positives, List<OperatingPoint> roc, List<OperatingPoint> hull) {}

  private record Tested(String tag, long positives, Areas areas) {}

  /** Scores every document, or an evenly spaced sample if all would not fit in memory. */
  public static NodeFigures of(TagModel model, List<Document> test, Workers workers) {
    List<Document> sample = spread(test, (int) (MOST_SCORES / model.tags().size()));
    ScoreTable scores = ScoreTable.of(model, Corpus.of(sample));
    List<String> tags = tagsTrueIn(sample, model);
    List<Tested> tested =
        workers.map(tags.size(), i -> test(scores, tags.get(i))).stream()
            .filter(tag -> tag.positives < sample.size())
            .toList();
    Map<String, Areas> areas = new TreeMap<>();
    tested.forEach(tag -> areas.put(model.tagKey(tag.tag), tag.areas));
    return new NodeFigures(
        sample.size(), areas, scores.parentDecisions(), examples(scores, tested));
  }

  /** Averages each tag's areas, since two models' scores are not on one scale. */
  static NodeFigures pool(List<NodeFigures> folds) {
    Map<String, Areas> areas =
        folds.stream()
            .flatMap(fold -> fold.areasByKey.entrySet().stream())
            .collect(
                groupingBy(
                    Map.Entry::getKey,
                    TreeMap::new,
                    mapping(Map.Entry::getValue, collectingAndThen(toList(), Areas::mean))));
    // Each fold has a hierarchy of its own, so no group of one is a group of another.
    Map<String, Confusion> parents = new LinkedHashMap<>();
    folds.stream()
        .flatMap(fold -> fold.parents.byTag().values().stream())
        .forEachOrdered(counts -> parents.put(Integer.toString(parents.size()), counts));
    int documents = folds.stream().mapToInt(NodeFigures::documents).sum();
    return new NodeFigures(documents, areas, new Decisions(parents), folds.get(0).examples);
  }

  /** Returns the areas under a {@link TagModel#tagKey}, or {@link Areas#NONE}. */
  public Areas areas(String key) {
    return areasByKey.getOrDefault(key, Areas.NONE);
  }

  /** Returns the means over tags, which are NaN if no tag has a curve. */
  public Areas meanAreas() {
    return Areas.mean(areasByKey.values());
  }

  public boolean hasParents() {
    return !parents.byTag().isEmpty();
  }

  private static List<String> tagsTrueIn(List<Document> documents, TagModel model) {
    Set<String> keys =
        documents.stream()
            .flatMap(document -> document.tags().stream())
            .map(model::tagKey)
            .collect(toSet());
    return model.tags().stream().filter(tag -> keys.contains(model.tagKey(tag))).sorted().toList();
  }

  private static Tested test(ScoreTable scores, String tag) {
    RocAreas.Areas areas = scores.areas(tag);
    return new Tested(
        tag, scores.positives(tag), new Areas(areas.curve(), areas.hierarchicalHull()));
  }

  /** The choice depends on the documents alone, so models on one fold show the same tags. */
  private static List<Curves> examples(ScoreTable scores, List<Tested> tested) {
    long smooth = tested.stream().filter(t -> t.positives >= POSITIVES_FOR_SMOOTH_CURVE).count();
    List<Tested> commonest =
        tested.stream()
            .sorted(comparingLong(tag -> -tag.positives))
            .limit(Math.max(EXAMPLES, smooth))
            .toList();
    return spread(commonest, EXAMPLES).stream().map(tag -> curves(scores, tag)).toList();
  }

  private static Curves curves(ScoreTable scores, Tested tested) {
    String tag = tested.tag;
    return new Curves(
        tag, tested.positives, scores.curve(tag).points(), scores.hierarchicalHull(tag).points());
  }

  private static <T> List<T> spread(List<T> items, int most) {
    int count = Math.min(most, items.size());
    return IntStream.range(0, count)
        .mapToObj(i -> items.get((int) ((long) i * items.size() / count)))
        .toList();
  }
}
