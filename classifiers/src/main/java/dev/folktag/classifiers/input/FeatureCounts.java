package dev.folktag.classifiers.input;

import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The counts of a corpus's features while it is read. They stay in the blocks that they came in, so
 * that no large array is ever grown.
 */
final class FeatureCounts {
  private static final int MOST_ENTRIES = Integer.MAX_VALUE - 8;

  private final List<SparseMatrix> blocks = new ArrayList<>();
  private Vocabulary vocabulary = new Vocabulary();
  private BitSet wordIds = new BitSet();
  private int[] frequencies = new int[0];

  /** Takes over a block of rows, which were counted under a vocabulary of their own. */
  void add(SparseMatrix block, Vocabulary names, BitSet words) {
    int[] ids = vocabulary.merge(names);
    frequencies = IntArrays.grow(frequencies, vocabulary.size());
    int[] sizes = block.columnSizes();
    for (int id = 0; id < ids.length; id++) {
      frequencies[ids[id]] += sizes[id];
    }
    words.stream().forEach(id -> wordIds.set(ids[id]));
    int[] columns = block.columns();
    for (int i = 0; i < columns.length; i++) {
      columns[i] = ids[columns[i]];
    }
    blocks.add(block);
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  /** Returns the features that are words of running text. */
  BitSet wordIds() {
    return wordIds;
  }

  /** Returns how many documents have each feature. */
  int[] frequencies() {
    return Arrays.copyOf(frequencies, vocabulary.size());
  }

  /** Forgets the features that fail a test, and numbers the rest anew in the same order. */
  void keep(IntPredicate wanted) {
    Vocabulary kept = new Vocabulary();
    int[] ids = kept.merge(vocabulary, wanted);
    int[] keptFrequencies = new int[kept.size()];
    int[] all = frequencies();
    BitSet keptWords = new BitSet();
    for (int id = 0; id < ids.length; id++) {
      if (ids[id] != Vocabulary.UNKNOWN) {
        keptFrequencies[ids[id]] = all[id];
        keptWords.set(ids[id], wordIds.get(id));
      }
    }
    if (kept.size() < vocabulary.size()) {
      blocks.replaceAll(block -> renumbered(block, ids, kept.size()));
    }
    vocabulary = kept;
    frequencies = keptFrequencies;
    wordIds = keptWords;
  }

  private static SparseMatrix renumbered(SparseMatrix block, int[] ids, int columns) {
    Workers.checkInterrupted();
    SparseMatrix.Builder rows = new SparseMatrix.Builder(block.entryCount());
    rows.addRenumbered(block, ids);
    return rows.build(columns);
  }

  /** Moves the rows into one matrix, in the order given. */
  SparseMatrix drain(int[] order) {
    int[] places = new int[order.length];
    for (int place = 0; place < order.length; place++) {
      places[order[place]] = place;
    }
    int[] offsets = offsets(places);
    int entries = offsets[order.length];
    SparseMatrix all =
        new SparseMatrix(vocabulary.size(), offsets, new int[entries], new float[entries]);
    int row = 0;
    for (SparseMatrix block : blocks) {
      Workers.checkInterrupted();
      for (int i = 0; i < block.rowCount(); i++) {
        int to = offsets[places[row++]];
        int length = block.end(i) - block.start(i);
        System.arraycopy(block.columns(), block.start(i), all.columns(), to, length);
        System.arraycopy(block.values(), block.start(i), all.values(), to, length);
      }
    }
    blocks.clear();
    return all;
  }

  private int[] offsets(int[] places) {
    long entries = blocks.stream().mapToLong(SparseMatrix::entryCount).sum();
    if (entries > MOST_ENTRIES) {
      throw new FolktagException(
          "the documents have "
              + entries
              + " features between them, but one machine trains on at most "
              + MOST_ENTRIES);
    }
    int[] offsets = new int[places.length + 1];
    int row = 0;
    for (SparseMatrix block : blocks) {
      for (int i = 0; i < block.rowCount(); i++) {
        offsets[places[row++] + 1] = block.end(i) - block.start(i);
      }
    }
    for (int place = 1; place < offsets.length; place++) {
      offsets[place] += offsets[place - 1];
    }
    return offsets;
  }
}
