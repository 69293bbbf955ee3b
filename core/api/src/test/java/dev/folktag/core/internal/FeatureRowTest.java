package dev.folktag.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FeatureRowTest {
  @Property(seed = "1", tries = 30)
  void add_reusedForManyDocuments_countsLikeAMap(@ForAll long seed) {
    Random random = new Random(seed);
    FeatureRow row = new FeatureRow();
    for (int document = 0; document < 10; document++) {
      Map<Integer, Float> expected = new LinkedHashMap<>();
      row.clear();
      for (int feature : random.ints(random.nextInt(600), 0, 1000).toArray()) {
        assertThat(row.contains(feature)).isEqualTo(expected.containsKey(feature));
        row.add(feature, 1);
        expected.merge(feature, 1f, Float::sum);
      }
      Map<Integer, Float> counted = new LinkedHashMap<>();
      for (int entry = 0; entry < row.size(); entry++) {
        counted.put(row.feature(entry), row.value(entry));
      }
      assertThat(counted).containsExactlyEntriesOf(expected);
    }
  }
}
