package dev.folktag.eval.split;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.support.Workers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Ways to divide a corpus. Each reads it once and returns views that keep its order and hold no
 * text. Documents are told apart by position, so ids may be missing or repeat.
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
    int size = sizeOf(steady, "a random split");
    int count = Math.max(1, Math.min(size - 1, (int) Math.round(share * size)));
    List<Boolean> tested = new ArrayList<>(Collections.nCopies(size, false));
    Collections.fill(tested.subList(0, count), true);
    Collections.shuffle(tested, new Random(seed));
    return split(steady, size, tested::get);
  }

  /** Returns {@code k} random folds, whose test sets differ in size by at most one document. */
  public static List<Split> kFold(Corpus corpus, int k, long seed) {
    return grouped(corpus, k, document -> "", seed);
  }

  /** Returns a split for each document, in order, that tests on it alone. */
  public static List<Split> leaveOneOut(Corpus corpus) {
    Corpus steady = corpus.steady();
    int size = sizeOf(steady, "leaving one out");
    return IntStream.range(0, size)
        .mapToObj(left -> split(steady, size, position -> position == left))
        .toList();
  }

  /**
   * Returns {@code k} folds of similar size that never divide a group.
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
    int[] folds = Folds.assign(read(steady, group), k, seed);
    return IntStream.range(0, k)
        .mapToObj(fold -> split(steady, folds.length, position -> folds[position] == fold))
        .toList();
  }

  /**
   * Tests on the documents dated {@code firstTested} or later. Undated ones are on neither side.
   */
  public static Split byDate(Corpus corpus, Instant firstTested) {
    Corpus steady = corpus.steady();
    return byDate(steady, read(steady, Document::date), firstTested);
  }

  /**
   * Tests on about this share of the dated documents, the newest. Those of one date stay together,
   * and undated ones are on neither side.
   */
  public static Split newest(Corpus corpus, double share) {
    requireShare(share);
    Corpus steady = corpus.steady();
    List<Optional<Instant>> dates = read(steady, Document::date);
    List<Instant> sorted = dates.stream().flatMap(Optional::stream).sorted().toList();
    if (sorted.isEmpty() || sorted.get(0).equals(sorted.get(sorted.size() - 1))) {
      throw new FolktagException("splitting by date needs documents of at least two dates");
    }
    int fewestTrained = sorted.lastIndexOf(sorted.get(0)) + 1;
    int trained = sorted.size() - Math.max(1, (int) Math.round(share * sorted.size()));
    return byDate(steady, dates, sorted.get(Math.max(fewestTrained, trained)));
  }

  private static Split byDate(Corpus corpus, List<Optional<Instant>> dates, Instant firstTested) {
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
    return new Split(
        new Selection(corpus, dates.size(), train::get),
        new Selection(corpus, dates.size(), test::get));
  }

  private static void requireShare(double share) {
    if (!(share > 0 && share < 1)) {
      throw new IllegalArgumentException("the share to test must be between 0 and 1, not " + share);
    }
  }

  private static int sizeOf(Corpus corpus, String purpose) {
    int size = read(corpus, document -> "").size();
    if (size < 2) {
      throw new FolktagException(purpose + " needs at least 2 documents, not " + size);
    }
    return size;
  }

  private static Split split(Corpus corpus, int size, IntPredicate tested) {
    return new Split(
        new Selection(corpus, size, tested.negate()), new Selection(corpus, size, tested));
  }

  private static <T> List<T> read(Corpus corpus, Function<? super Document, T> property) {
    List<T> values = new ArrayList<>();
    corpus.forEach(
        document -> {
          Workers.checkInterrupted();
          values.add(property.apply(document));
        });
    return values;
  }
}
