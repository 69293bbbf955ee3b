package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The words of each tag's name, as a document would have them. */
public record NameWords(List<List<String>> byTag) {
  /** What a text would not repeat: the start of "role::program", the end of "Mercury (planet)". */
  private static final Pattern QUALIFIER = Pattern.compile("^.*::|\\([^()]*\\)$");

  public static NameWords of(
      List<String> tags, FeatureExtractor extractor, Predicate<String> allowed) {
    return new NameWords(
        tags.stream()
            .map(tag -> extractor.words(QUALIFIER.matcher(tag).replaceAll("").replace('_', ' ')))
            .map(words -> words.stream().allMatch(allowed) ? words : List.<String>of())
            .toList());
  }

  /** For a model that makes no use of names. */
  public static NameWords none(List<String> tags) {
    return new NameWords(Collections.nCopies(tags.size(), List.of()));
  }

  /** Returns all the words. */
  public Vocabulary vocabulary() {
    Vocabulary all = new Vocabulary();
    byTag.forEach(words -> words.forEach(all::add));
    return all;
  }

  /** Returns a row of distinct features for each tag, the rarest first. The corpus has them all. */
  public SparseMatrix features(CountedCorpus corpus) {
    int[] frequencies = corpus.frequencies();
    SparseMatrix.Builder rows = new SparseMatrix.Builder();
    for (List<String> words : byTag) {
      words.stream()
          .map(corpus.vocabulary()::find)
          .distinct()
          .sorted(Comparator.comparingInt(feature -> frequencies[feature]))
          .forEach(feature -> rows.add(feature, 1));
      rows.endRow();
    }
    return rows.build(frequencies.length);
  }
}
