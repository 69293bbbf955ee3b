package dev.folktag.eval.split;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Tagger;
import dev.folktag.core.Trainer;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.Sketch;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Evaluation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Ways to divide a corpus. Each reads it once and returns views that keep its order and hold no
 * text. Documents are told apart by position, so ids may be missing or repeat. A tested document
 * never has a copy or near copy on the training side.
 *
 * <p>A corpus that would leave one side of a split empty is refused with a {@link
 * FolktagException}, and so is one that has {@linkplain Corpus#steady changed} when a view is read.
 */
public final class Splits {
  private Splits() {}

  /** Tests on a random share of the documents, and at least one. */
  public static Split random(Corpus corpus, double share, long seed) {
    requireShare(share);
    Corpus steady = corpus.steady();
    int[] copies = copies(steady, "a random split");
    List<List<Integer>> groups = FoldAssignment.groups(IntStream.of(copies).boxed().toList());
    Collections.shuffle(groups, new Random(seed));
    long wanted = Math.max(1, Math.round(share * copies.length));
    BitSet tested = new BitSet();
    for (int i = 0, count = 0; i < groups.size() - 1 && count < wanted; i++) {
      groups.get(i).forEach(tested::set);
      count += groups.get(i).size();
    }
    return split(steady, copies, tested::get);
  }

  /** Returns {@code k} random folds, whose test sets are as even as near copies allow. */
  public static List<Split> kFold(Corpus corpus, int k, long seed) {
    return grouped(corpus, k, document -> "", seed);
  }

  /**
   * Trains and evaluates on each split in turn, and {@linkplain Evaluation#sum pools} the results.
   * Only one tagger is held at a time.
   *
   * @throws IllegalArgumentException if there are no splits
   */
  public static Evaluation crossValidate(Trainer trainer, List<Split> splits) {
    return crossValidate(trainer, splits, (tagger, split) -> {});
  }

  /** Cross-validates, and shows each split's tagger to an observer, for figures of its own. */
  public static Evaluation crossValidate(
      Trainer trainer, List<Split> splits, BiConsumer<? super Tagger, ? super Split> observer) {
    List<Evaluation> folds = new ArrayList<>();
    // Each spelling's key, noted now so that no tagger need be kept.
    Map<String, String> keys = new HashMap<>();
    for (Split split : splits) {
      Corpus train = split.train().steady();
      Tagger tagger = trainer.train(train);
      Evaluation fold = split.evaluate(tagger, train);
      fold.includingUnknown().byTag().keySet().forEach(tag -> keys.put(tag, tagger.tagKey(tag)));
      folds.add(fold);
      observer.accept(tagger, split);
    }
    return Evaluation.sum(folds, tag -> keys.getOrDefault(tag, tag));
  }

  /** Returns a split for each document, in order, that tests on it alone. */
  public static List<Split> leaveOneOut(Corpus corpus) {
    Corpus steady = corpus.steady();
    int[] copies = copies(steady, "leaving one out");
    return IntStream.range(0, copies.length)
        .mapToObj(left -> split(steady, copies, position -> position == left))
        .toList();
  }

  /**
   * Returns {@code k} folds of similar size that never divide a group. A near copy of a tested
   * document in another group is left out of training.
   *
   * @param group a document's group, such as {@code Document::author}; one whose group is empty
   *     stands alone
   */
  public static List<Split> grouped(
      Corpus corpus, int k, Function<? super Document, String> group, long seed) {
    if (k < 2) {
      throw new IllegalArgumentException("the number of folds must be 2 or more, not " + k);
    }
    Corpus steady = corpus.steady();
    List<String> names = new ArrayList<>();
    int[] copies = copies(steady, document -> names.add(group.apply(document)));
    List<Object> keys =
        IntStream.range(0, copies.length)
            .<Object>mapToObj(i -> names.get(i).isEmpty() ? copies[i] : names.get(i))
            .toList();
    int[] folds = FoldAssignment.assign(keys, k, seed);
    return IntStream.range(0, k)
        .mapToObj(fold -> split(steady, copies, position -> folds[position] == fold))
        .toList();
  }

  /**
   * Tests on the documents dated {@code firstTested} or later. Undated ones are on neither side,
   * nor are near copies of earlier ones.
   */
  public static Split byDate(Corpus corpus, Instant firstTested) {
    Corpus steady = corpus.steady();
    List<Optional<Instant>> dates = new ArrayList<>();
    return byDate(
        steady, copies(steady, document -> dates.add(document.date())), dates, firstTested);
  }

  /**
   * Tests on about this share of the dated documents, the newest. Those of one date stay together,
   * and the rest is as in {@link #byDate}.
   */
  public static Split newest(Corpus corpus, double share) {
    requireShare(share);
    Corpus steady = corpus.steady();
    List<Optional<Instant>> dates = new ArrayList<>();
    int[] copies = copies(steady, document -> dates.add(document.date()));
    List<Instant> sorted = dates.stream().flatMap(Optional::stream).sorted().toList();
    if (sorted.isEmpty() || sorted.get(0).equals(sorted.get(sorted.size() - 1))) {
      throw new FolktagException("splitting by date needs documents of at least two dates");
    }
    int fewestTrained = sorted.lastIndexOf(sorted.get(0)) + 1;
    int trained = sorted.size() - Math.max(1, (int) Math.round(share * sorted.size()));
    return byDate(steady, copies, dates, sorted.get(Math.max(fewestTrained, trained)));
  }

  private static Split byDate(
      Corpus corpus, int[] copies, List<Optional<Instant>> dates, Instant firstTested) {
    BitSet train = new BitSet();
    BitSet test = new BitSet();
    for (int i = 0; i < dates.size(); i++) {
      Optional<Instant> date = dates.get(i);
      if (date.isPresent()) {
        (date.get().isBefore(firstTested) ? train : test).set(i);
      }
    }
    if (train.isEmpty() || test.isEmpty()) {
      throw new FolktagException(
          "no document is dated " + (train.isEmpty() ? "before " : "at or after ") + firstTested);
    }
    BitSet learned = groupsOf(train::get, copies);
    IntPredicate fresh = position -> test.get(position) && !learned.get(copies[position]);
    if (test.stream().noneMatch(fresh)) {
      throw new FolktagException(
          "every document from " + firstTested + " on is a copy of an earlier one");
    }
    return new Split(
        new SelectedDocuments(corpus, copies.length, train::get),
        new SelectedDocuments(corpus, copies.length, fresh));
  }

  private static void requireShare(double share) {
    if (!(share > 0 && share < 1)) {
      throw new IllegalArgumentException("the share to test must be between 0 and 1, not " + share);
    }
  }

  /** Tests on some positions, and trains on all that are not near copies of those. */
  private static Split split(Corpus corpus, int[] copies, IntPredicate tested) {
    Corpus train =
        () -> {
          BitSet unseen = groupsOf(tested, copies);
          return new SelectedDocuments(
                  corpus, copies.length, position -> !unseen.get(copies[position]))
              .documents();
        };
    return new Split(train, new SelectedDocuments(corpus, copies.length, tested));
  }

  private static BitSet groupsOf(IntPredicate positions, int[] copies) {
    BitSet groups = new BitSet();
    IntStream.range(0, copies.length).filter(positions).forEach(i -> groups.set(copies[i]));
    return groups;
  }

  private static int[] copies(Corpus corpus, String purpose) {
    int[] copies = copies(corpus, document -> {});
    long distinct = IntStream.of(copies).distinct().count();
    if (distinct < 2) {
      throw new FolktagException(
          purpose
              + " needs at least 2 documents"
              + (distinct < copies.length ? " that differ" : "")
              + ", not "
              + distinct);
    }
    return copies;
  }

  /** Makes one pass, and returns for each document the position of the first of its near copies. */
  private static int[] copies(Corpus corpus, Consumer<Document> visitor) {
    List<Sketch> sketches = new ArrayList<>();
    corpus.forEach(
        document -> {
          Workers.checkInterrupted();
          visitor.accept(document);
          sketches.add(Sketch.of(document));
        });
    return NearCopies.firsts(sketches, Workers.of(1));
  }
}
