package dev.folktag.hierarchy.partition;

import java.util.Arrays;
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

  /** Returns the vertices on a side, in ascending order. */
  static int[] onSide(byte[] sides, int side) {
    int[] members = new int[sides.length];
    int count = 0;
    for (int vertex = 0; vertex < sides.length; vertex++) {
      members[count] = vertex;
      count += sides[vertex] ^ side ^ 1;
    }
    return Arrays.copyOf(members, count);
  }

  /** Returns the vertices at these places in a list. */
  static int[] select(int[] vertices, int[] places) {
    int[] selected = new int[places.length];
    for (int i = 0; i < places.length; i++) {
      selected[i] = vertices[places[i]];
    }
    return selected;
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
