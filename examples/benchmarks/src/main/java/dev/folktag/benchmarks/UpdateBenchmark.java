package dev.folktag.benchmarks;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.TagQuery;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import dev.folktag.formats.CorpusFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures what changing a model costs and disturbs: adding tags, retraining, and given tags. */
public final class UpdateBenchmark {
  private static final int ADDED_TAGS = 10;
  private static final int SETS_OF_TAGS = 5;
  private static final int RUNS = 3;
  private static final int UPDATES = 20;

  private final FolktagTrainer trainer = Folktag.trainer().threads(2).build();
  private final List<Document> train;
  private final List<Document> test;
  private final TagModel full;
  private final List<String> byUses;

  private UpdateBenchmark(Path train, Path test) {
    this.train = CorpusFiles.open(train).toList();
    this.test = CorpusFiles.open(test).toList();
    full = trainer.train(Corpus.of(this.train));
    Map<String, Long> uses =
        this.train.stream()
            .flatMap(d -> d.tags().stream())
            .collect(Collectors.groupingBy(tag -> tag, Collectors.counting()));
    byUses = full.tags().stream().sorted(Comparator.comparing(uses::get).reversed()).toList();
  }

  /** Takes a training file and a test file. */
  public static void main(String[] args) {
    UpdateBenchmark benchmark = new UpdateBenchmark(Path.of(args[0]), Path.of(args[1]));
    IntStream.range(0, SETS_OF_TAGS).forEach(benchmark::addTags);
    benchmark.updateOften();
    benchmark.retrain();
    benchmark.giveATag();
  }

  /** The tags are spread evenly over the commoner half, so that the test file has some of each. */
  private void addTags(int set) {
    List<String> added =
        IntStream.range(0, ADDED_TAGS)
            .mapToObj(i -> byUses.get((2 * i + 1) * byUses.size() / (4 * ADDED_TAGS) + set))
            .toList();
    TagModel before =
        trainer.train(
            Corpus.of(
                train.stream()
                    .map(
                        d ->
                            d.toBuilder()
                                .tags(d.tags().stream().filter(t -> !added.contains(t)).toList())
                                .build())
                    .toList()));
    Corpus corpus = Corpus.of(train);
    double whole = seconds(() -> trainer.train(corpus).tags());
    double adding = seconds(() -> trainer.learnTags(before, corpus, added).tags());
    print(
        "adding %d tags: %.2f s against %.2f s for a full run, or %.0f%%",
        ADDED_TAGS, adding, whole, 100 * adding / whole);
    print(
        "their micro-F1: %.1f against %.1f",
        f1(trainer.learnTags(before, corpus, added), added), f1(full, added));
  }

  /** Retrains one tag after another, each in an update of its own. */
  private void updateOften() {
    TagModel model = full;
    for (int i = 0; i < UPDATES; i++) {
      model =
          trainer.learnTags(
              model,
              Corpus.of(train),
              List.of(byUses.get((2 * i + 1) * byUses.size() / (4 * UPDATES))));
    }
    double before = Double.MAX_VALUE;
    double after = Double.MAX_VALUE;
    for (int round = 0; round < 2 * RUNS; round++) {
      before = Math.min(before, secondsToTag(full));
      after = Math.min(after, secondsToTag(model));
    }
    print(
        "after %d updates the file is %.2f times its %.1f MB, and tagging takes %.2f times as long",
        UPDATES, (double) size(model) / size(full), size(full) / 1e6, after / before);
  }

  private double secondsToTag(TagModel model) {
    return seconds(() -> model.withThreads(1).rankAll(test, 5));
  }

  private static int size(TagModel model) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      model.save(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.size();
  }

  private void retrain() {
    List<Document> fewer =
        IntStream.range(0, train.size()).filter(i -> i % 500 != 0).mapToObj(train::get).toList();
    TagModel yesterday = trainer.train(Corpus.of(fewer));
    TagModel today = Folktag.trainer().from(yesterday).threads(2).build().train(Corpus.of(train));
    print(
        "0.2%% more documents change the tags of %.1f%% of documents, and of %.1f%% when trained afresh",
        changed(yesterday, today), changed(yesterday, full));
    print(
        "micro-F1: %.2f before, %.2f retrained, %.2f afresh",
        f1(yesterday, full.tags()), f1(today, full.tags()), f1(full, full.tags()));
  }

  private void giveATag() {
    print(
        "P@1 on the other tags: %.1f with one tag given, %.1f with it only left out",
        precisionOnTheRest(TagQuery.any()::given), precisionOnTheRest(TagQuery.any()::except));
  }

  private double precisionOnTheRest(Function<List<String>, TagQuery> query) {
    return 100
        * test.stream()
            .filter(document -> document.tags().size() > 1)
            .mapToInt(
                document -> {
                  String one =
                      document
                          .tags()
                          .get(Math.floorMod(document.id().hashCode(), document.tags().size()));
                  return (int)
                      full.rank(document, 1, query.apply(List.of(one))).stream()
                          .filter(t -> document.tags().contains(t.tag()))
                          .count();
                })
            .average()
            .orElseThrow();
  }

  private double changed(TagModel one, TagModel other) {
    return 100.0
        * test.stream().filter(d -> !chosen(one, d).equals(chosen(other, d))).count()
        / test.size();
  }

  private static Set<String> chosen(TagModel model, Document document) {
    return model.tag(document).stream().map(ScoredTag::tag).collect(Collectors.toSet());
  }

  private double f1(TagModel model, List<String> tags) {
    Set<String> counted = new HashSet<>(tags);
    return 100
        * Evaluation.of(model, Corpus.of(test)).known().byTag().entrySet().stream()
            .filter(tag -> counted.contains(tag.getKey()))
            .map(Map.Entry::getValue)
            .reduce(Confusion::plus)
            .orElseThrow()
            .f1();
  }

  private static double seconds(Supplier<List<?>> work) {
    double best = Double.MAX_VALUE;
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      if (!work.get().isEmpty()) {
        best = Math.min(best, (System.nanoTime() - start) / 1e9);
      }
    }
    return best;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private static void print(String format, Object... figures) {
    System.out.println(String.format(Locale.ROOT, format, figures));
  }
}
