package dev.folktag.eval.roc;

import java.util.Arrays;

/**
 * The hull of a ROC curve to which documents are being added.
 *
 * <p>A curve is a row of steps, one for each threshold. Each node of this segment tree holds the
 * hull of its own run of steps, drawn from the origin, so a new document changes only the hulls
 * above its step. They are rebuilt when next asked for.
 */
final class HullTree {
  private static final int ROOT = 1;

  private final int firstLeaf;
  private final Chain[] hulls;
  private final boolean[] stale;
  private final int[] negatives;
  private final int[] positives;

  HullTree(int steps) {
    firstLeaf = Integer.highestOneBit(Math.max(1, 2 * steps - 1));
    hulls = new Chain[2 * firstLeaf];
    Arrays.setAll(hulls, node -> new Chain());
    stale = new boolean[hulls.length];
    negatives = new int[steps];
    positives = new int[steps];
  }

  void add(int step, boolean positive) {
    (positive ? positives : negatives)[step]++;
    for (int node = firstLeaf + step; node >= ROOT && !stale[node]; node /= 2) {
      stale[node] = true;
    }
  }

  /** Returns the whole curve's hull, which is valid until the next call. */
  Chain hull() {
    return refresh(ROOT);
  }

  private Chain refresh(int node) {
    Chain hull = hulls[node];
    if (!stale[node]) {
      return hull;
    }
    stale[node] = false;
    if (node >= firstLeaf) {
      int step = node - firstLeaf;
      hull.size = 1;
      hull.extend(negatives[step], positives[step], step);
    } else {
      hull.join(refresh(2 * node), refresh(2 * node + 1));
    }
    return hull;
  }

  /** Corners from the origin on: x false and y true positives, after the step of that number. */
  static final class Chain {
    int[] x = new int[2];
    int[] y = new int[2];
    int[] step = new int[2];
    int size = 1;

    private void join(Chain left, Chain right) {
      if (x.length < left.size + right.size) {
        x = new int[2 * (left.size + right.size)];
        y = new int[x.length];
        step = new int[x.length];
      }
      size = left.size;
      System.arraycopy(left.x, 0, x, 0, size);
      System.arraycopy(left.y, 0, y, 0, size);
      System.arraycopy(left.step, 0, step, 0, size);
      int endX = x[size - 1];
      int endY = y[size - 1];
      for (int i = 1; i < right.size; i++) {
        extend(endX + right.x[i], endY + right.y[i], right.step[i]);
      }
    }

    private void extend(int toX, int toY, int toStep) {
      while (size > 1
          && (long) (y[size - 1] - y[size - 2]) * (toX - x[size - 1])
              <= (long) (toY - y[size - 1]) * (x[size - 1] - x[size - 2])) {
        size--;
      }
      x[size] = toX;
      y[size] = toY;
      step[size++] = toStep;
    }
  }
}
