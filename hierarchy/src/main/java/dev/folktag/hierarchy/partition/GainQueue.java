package dev.folktag.hierarchy.partition;

import java.util.Arrays;

/**
 * A heap of vertices by gain. Of equal gains the latest comes first, which keeps a run of moves in
 * one place, where it can shift a whole cluster.
 */
final class GainQueue {
  // The heap grows as needed, since a boundary is usually a small share of a graph.
  private static final int INITIAL_ROOM = 32;

  // The heap starts at 1, so that a position of 0 means absent.
  private int[] vertices = new int[INITIAL_ROOM];
  private long[] keys = new long[INITIAL_ROOM];
  private final int[] positions;
  private int size;
  private int clock;

  GainQueue(int vertexCount) {
    positions = new int[vertexCount];
    keys[0] = Long.MAX_VALUE;
  }

  boolean isEmpty() {
    return size == 0;
  }

  int bestGain() {
    return (int) (keys[1] >> Integer.SIZE);
  }

  /** Adds a vertex, or changes its gain. */
  void put(int vertex, int gain) {
    long key = ((long) gain << Integer.SIZE) + clock++;
    int position = positions[vertex];
    if (position == 0) {
      if (++size == keys.length) {
        vertices = Arrays.copyOf(vertices, 2 * size);
        keys = Arrays.copyOf(keys, 2 * size);
      }
      rise(size, vertex, key);
    } else if (key > keys[position]) {
      rise(position, vertex, key);
    } else {
      sink(position, vertex, key);
    }
  }

  int removeBest() {
    int best = vertices[1];
    size--;
    sink(1, vertices[size + 1], keys[size + 1]);
    positions[best] = 0;
    return best;
  }

  void clear() {
    for (; size > 0; size--) {
      positions[vertices[size]] = 0;
    }
    clock = 0;
  }

  private void rise(int from, int vertex, long key) {
    int position = from;
    for (; keys[position >> 1] < key; position >>= 1) {
      place(position, vertices[position >> 1], keys[position >> 1]);
    }
    place(position, vertex, key);
  }

  private void sink(int from, int vertex, long key) {
    int position = from;
    for (int child = 2 * position; child <= size; child = 2 * position) {
      if (child < size && keys[child + 1] > keys[child]) {
        child++;
      }
      if (keys[child] < key) {
        break;
      }
      place(position, vertices[child], keys[child]);
      position = child;
    }
    place(position, vertex, key);
  }

  private void place(int position, int vertex, long key) {
    vertices[position] = vertex;
    keys[position] = key;
    positions[vertex] = position;
  }
}
