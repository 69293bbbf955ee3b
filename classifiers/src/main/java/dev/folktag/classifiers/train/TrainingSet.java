package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.features.Rarities;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.ScoringRule;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.support.Workers;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A corpus whose tags and features are chosen: the result of training's first step.
 *
 * @param floor the fewest documents that a kept feature is in, unless it is part of a tag's name
 * @param frequencies how many documents have each kept feature
 */
public record TrainingSet(
    CountedCorpus.Census census,
    MergedTags tags,
    int floor,
    NameCounts frequencies,
    FeatureSpace space,
    TagNameIndex names,
    EncodedCorpus rows,
    TagCounts tagCounts) {
  /** What a text would not repeat: the start of "role::program", the end of "Mercury (planet)". */
  private static final Pattern QUALIFIER = Pattern.compile("^.*::|\\([^()]*\\)$");

  public static TrainingSet of(CountedCorpus corpus, TrainingOptions options) {
    return of(corpus, options, space -> space);
  }

  /** Takes a last change to the feature space, before the documents are weighted by it. */
  static TrainingSet of(
      CountedCorpus corpus, TrainingOptions options, UnaryOperator<FeatureSpace> adapt) {
    CountedCorpus.Census census = corpus.census();
    MergedTags tags = MergedTags.of(census.spellings(), options.learnedTagKey(), options::spelling);
    if (tags.names().isEmpty()) {
      int all = census.documents() + census.untagged();
      throw new FolktagException(
          all == 0 ? "the corpus has no documents" : "none of the " + all + " documents has a tag");
    }
    FeatureExtractor extractor = census.extractor();
    int floor =
        options.settings().get(Option.MIN_DOCUMENT_FREQUENCY).orElse(Floors.automatic(census));
    Predicate<String> allowed = options.settings().words().forFeaturesOf(extractor);
    boolean readsNames = options.scoring() == ScoringRule.CALIBRATED;
    List<List<String>> nameWords =
        tags.names().stream()
            .map(tag -> readsNames ? wordsOf(tag, extractor) : List.<String>of())
            .map(words -> words.stream().allMatch(allowed) ? words : List.<String>of())
            .toList();
    NameCounts kept =
        corpus.keepFeatures(floor, allowed, nameWords.stream().flatMap(List::stream).toList());
    Vocabulary vocabulary = kept.names();
    vocabulary.trim();
    int[] counts = kept.counts();
    FeatureWeights weights =
        FeatureWeights.fit(
            options.settings().weighting(extractor),
            counts,
            census.documents(),
            id -> extractor.emphasis(vocabulary.name(id)));
    FeatureSpace space =
        adapt.apply(
            new FeatureSpace(
                extractor, vocabulary, weights, Rarities.of(counts, census.documents()), false));
    int[][] rarestFirst =
        nameWords.stream()
            .map(
                words ->
                    words.stream()
                        .map(vocabulary::find)
                        .distinct()
                        .sorted(Comparator.comparingInt(id -> counts[id]))
                        .mapToInt(id -> id)
                        .toArray())
            .toArray(int[][]::new);
    TagNameIndex names = new TagNameIndex(SparseMatrix.indicator(counts.length, rarestFirst));
    Workers.checkInterrupted();
    EncodedCorpus rows = corpus.encode(space, tags, names);
    return new TrainingSet(census, tags, floor, kept, space, names, rows, rows.tagCounts());
  }

  private static List<String> wordsOf(String tag, FeatureExtractor extractor) {
    return extractor.words(QUALIFIER.matcher(tag).replaceAll("").replace('_', ' '));
  }

  int documents() {
    return census.documents();
  }

  /** Returns how many tags the documents have between them. */
  long tagUses() {
    return IntStream.of(tagCounts.uses()).asLongStream().sum();
  }

  /** Checks for what classifiers need and a hierarchy does not. */
  void requireLearnable() {
    if (rows.entries() == 0) {
      throw new FolktagException(
          floor == 1
              ? "the tagged documents have no words or other features"
              : "no word or other feature is in " + floor + " or more tagged documents");
    }
    for (int tag = 0; census.untagged() > 0 && tag < tags.names().size(); tag++) {
      if (tagCounts.uses()[tag] == documents()) {
        throw new FolktagException(
            "every tagged document has the tag \""
                + tags.names().get(tag)
                + "\", so nothing shows when it does not apply. If the "
                + census.untagged()
                + " untagged documents are such cases, set untaggedAsNegatives; if not, remove them");
      }
    }
  }
}
