package dev.folktag.hierarchy.partition;

import java.util.SplittableRandom;

/** Lists of vertex numbers. */
final class Vertices {
  private static final int SHUFFLE_WINDOW = 256;

  private Vertices() {}

  /** Returns 0 to {@code count - 1}. */
  static int[] all(int count) {
    int[] vertices = new int[count];
    for (int vertex = 0; vertex < count; vertex++) {
      vertices[vertex] = vertex;
    }
    return vertices;
  }

  /** Returns every vertex, shuffled only among nearby numbers so that a visit stays in cache. */
  static int[] shuffled(int count, SplittableRandom random) {
    int[] vertices = new int[count];
    for (int vertex = 0; vertex < count; vertex++) {
      int choices = vertex % SHUFFLE_WINDOW + 1;
      int place = vertex - (((random.nextInt() >>> 16) * choices) >>> 16);
      vertices[vertex] = vertices[place];
      vertices[place] = vertex;
    }
    return vertices;
  }
}
