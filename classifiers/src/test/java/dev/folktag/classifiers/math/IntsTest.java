package dev.folktag.classifiers.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IntsTest {
  @Property(seed = "1", tries = 300)
  void positions_anyLists_agreeWithPlainSearch(@ForAll long seed) {
    Random random = new Random(seed);
    int[] values = random.ints(random.nextInt(60), 0, 200).distinct().sorted().toArray();
    int[] list = random.ints(random.nextInt(300), 0, 200).distinct().sorted().toArray();

    assertThat(Ints.positions(values, list))
        .isEqualTo(
            Arrays.stream(values)
                .map(v -> Arrays.binarySearch(list, v))
                .filter(at -> at >= 0)
                .toArray());
  }
}
