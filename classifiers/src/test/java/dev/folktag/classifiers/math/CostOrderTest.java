package dev.folktag.classifiers.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CostOrderTest {
  @Property(seed = "1")
  void items_keptOnTheWayAndReadOneByOne_areTheStartOfAFullSort(
      @ForAll List<@IntRange(min = -40, max = 40) Integer> costs,
      @ForAll @IntRange(min = 1, max = 60) int count) {
    CostOrder cheapest = new CostOrder();
    for (int item = 0; item < costs.size(); item++) {
      cheapest.add(item, costs.get(item) / 4f);
      if (item % 7 == 0 || item == costs.size() - 1) {
        cheapest.keep(count);
      }
    }

    List<Integer> read = new ArrayList<>();
    for (int place = 0; place < cheapest.size(); place++) {
      cheapest.sort(place + 1);
      read.add(cheapest.item(place));
      assertThat(cheapest.cost(place)).isEqualTo(costs.get(cheapest.item(place)) / 4f);
    }
    assertThat(read)
        .isEqualTo(
            IntStream.range(0, costs.size())
                .boxed()
                .sorted(Comparator.comparing(costs::get))
                .limit(count)
                .toList());
  }
}
