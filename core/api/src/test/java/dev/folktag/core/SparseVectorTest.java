package dev.folktag.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SparseVectorTest {
  @Property(seed = "1")
  void of_entriesInAnyOrder_areSortedLessZeros(@ForAll Map<@IntRange Integer, Float> entries) {
    List<Integer> indices = new ArrayList<>(entries.keySet());
    float[] values = new float[indices.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = entries.get(indices.get(i));
    }
    SparseVector vector = SparseVector.of(indices.stream().mapToInt(i -> i).toArray(), values);

    Map<Integer, Float> expected = new TreeMap<>(entries);
    expected.values().removeIf(value -> value == 0);
    assertThat(
            IntStream.range(0, vector.size())
                .mapToObj(i -> Map.entry(vector.index(i), vector.value(i))))
        .containsExactlyElementsOf(expected.entrySet());
  }

  @Test
  void of_badEntries_areRefusedWithTheCause() {
    assertRefused(new int[] {1}, new float[] {1, 2}, "1 indices but 2 values");
    assertRefused(new int[] {-1}, new float[] {1}, "feature -1 is negative");
    assertRefused(new int[] {3, 1, 3}, new float[] {0, 1, 2}, "feature 3 is given twice");
    assertRefused(new int[] {2}, new float[] {Float.NaN}, "not NaN");
    assertRefused(new int[] {2}, new float[] {Float.NEGATIVE_INFINITY}, "not -Infinity");
  }

  @Test
  void of_arraysChangedLater_isUnaffected() {
    int[] indices = {1};
    float[] values = {2};
    SparseVector vector = SparseVector.of(indices, values);
    indices[0] = 9;
    values[0] = 9;
    assertThat(vector).hasToString("[1:2.0]");
  }

  @Test
  void dense_withZeros_equalsItsSparseForm() {
    SparseVector sparse = SparseVector.of(new int[] {3, 1}, new float[] {-4, 2});
    assertThat(SparseVector.dense(0, 2, -0f, -4)).isEqualTo(sparse).hasSameHashCodeAs(sparse);
    assertThat(sparse).isNotIn(SparseVector.dense(2, -4), SparseVector.dense(0, 2, 0, 4));
  }

  private static void assertRefused(int[] indices, float[] values, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SparseVector.of(indices, values))
        .withMessageContaining(cause);
  }
}
