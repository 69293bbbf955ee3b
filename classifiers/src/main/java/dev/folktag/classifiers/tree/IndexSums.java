package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.math.Lanes;
import java.util.Arrays;

/**
 * One document's dot products with the nodes of an index. Rare features are added to all nodes at
 * once, and common ones to a group of siblings when that is asked for. For one thread.
 */
final class IndexSums {
  /** Clearing one sum by itself costs as much as clearing this many in a row. */
  private static final int SCATTER_COST = 16;

  private final WeightIndex index;
  private final GroupDirectory directory;
  private final TagTree tree;
  private final float[] sums;
  private final float[] laneSums = new float[Lanes.COUNT];
  private final Entries rare = new Entries();
  private long rarePostings;

  private final Entries common = new Entries();

  /** The common features that are among so many first rows of the directory, and the rest. */
  private int laneRows;

  private final Entries inLanes = new Entries();
  private final Entries listed = new Entries();

  /** Written so that the reads which fetch memory early are not optimised away. */
  @SuppressWarnings("UnusedVariable")
  private int fetched;

  IndexSums(GroupDirectory directory, TagTree tree) {
    this.index = directory.index;
    this.directory = directory;
    this.tree = tree;
    sums = new float[tree.size()];
  }

  /** Starts on a document of this many features. */
  void clear(int features) {
    if (rarePostings * SCATTER_COST > sums.length) {
      Arrays.fill(sums, 0);
    } else {
      for (int i = 0; i < rare.size; i++) {
        index.clear(rare.rows[i], sums);
      }
    }
    rare.clear(features);
    rarePostings = 0;
    common.clear(features);
    laneRows = -1;
  }

  void add(int feature, float value) {
    int row = directory.row(feature);
    int isRare = row >>> 31;
    rare.offer(feature, value, isRare);
    common.offer(row, value, 1 - isRare);
  }

  /** Ends the document's features. */
  void finish() {
    int sum = 0;
    for (int i = 0; i < rare.size; i++) {
      sum += index.peek(index.start(rare.rows[i]));
    }
    fetched = sum;
    for (int i = 0; i < rare.size; i++) {
      int start = index.start(rare.rows[i]);
      int end = index.end(rare.rows[i]);
      index.add(start, end, rare.values[i], sums);
      rarePostings += end - start;
    }
  }

  /** Asks memory for what {@link #products} will read, so that several groups' waits overlap. */
  void prefetch(int parent) {
    int group = tree.groupOf(parent);
    split(directory.lanes(group));
    int sum = 0;
    for (int i = 0; i < listed.size; i++) {
      sum += index.peek(directory.positions(listed.rows[i])[group]);
    }
    fetched = sum;
  }

  /** Writes the products of a node's children, by node. Once for each document and parent. */
  void products(int parent, float[] products) {
    int group = tree.groupOf(parent);
    float[][] blocks = directory.lanes(group);
    split(blocks);
    for (int i = 0; i < listed.size; i++) {
      int[] positions = directory.positions(listed.rows[i]);
      index.add(positions[group], positions[group + 1], listed.values[i], sums);
    }
    int first = tree.firstChild(parent);
    for (float[] block : blocks) {
      Lanes.BEST.dot(block, inLanes.rows, inLanes.values, 0, inLanes.size, laneSums);
      int end = Math.min(first + Lanes.COUNT, tree.endChild(parent));
      for (int node = first; node < end; node++) {
        products[node] = (sums[node] + laneSums[node - first]) * index.unit(node);
        sums[node] = 0;
      }
      first = end;
    }
  }

  private void split(float[][] blocks) {
    int rows = blocks[0].length / Lanes.COUNT;
    if (rows != laneRows) {
      laneRows = rows;
      inLanes.clear(common.size);
      listed.clear(common.size);
      for (int i = 0; i < common.size; i++) {
        int early = (common.rows[i] - rows) >>> 31;
        inLanes.offer(common.rows[i], common.values[i], early);
        listed.offer(common.rows[i], common.values[i], 1 - early);
      }
    }
  }

  /** Some of a document's features, by their rows in the directory or, if rare, their ids. */
  private static final class Entries {
    int[] rows = new int[0];
    float[] values = new float[0];
    int size;

    void clear(int room) {
      if (rows.length < room) {
        rows = new int[2 * room];
        values = new float[2 * room];
      }
      size = 0;
    }

    /** Adds an entry if {@code taken} is 1 and not if it is 0, without a branch. */
    void offer(int row, float value, int taken) {
      rows[size] = row;
      values[size] = value;
      size += taken;
    }
  }
}
