package dev.folktag.classifiers.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.Hierarchy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IndexSumsTest {
  private static final int FEATURES = 60;

  /** Feature f has a weight in one node in 1 + f² / 8, so that all three layouts are met. */
  @Property(seed = "1", tries = 20)
  void products_ofAnyGroupsForOneDocumentAfterAnother_arePlainDotProducts(@ForAll long seed) {
    Random random = new Random(seed);
    TagTree tree = randomTree(random);
    double[][] weights = new double[tree.size()][FEATURES];
    List<PackedWeights> nodes = new ArrayList<>(List.of(PackedWeights.NONE));
    for (int node = 1; node < tree.size(); node++) {
      int[] features =
          IntStream.range(0, FEATURES).filter(f -> random.nextInt(1 + f * f / 8) == 0).toArray();
      short[] multiples = new short[features.length];
      for (int i = 0; i < features.length; i++) {
        multiples[i] = (short) (random.nextInt(4001) - 2000);
        weights[node][features[i]] = multiples[i] * 0.001;
      }
      nodes.add(new PackedWeights(features, multiples, 0.001f));
    }
    IndexSums sums =
        new IndexSums(new GroupDirectory(WeightIndex.of(nodes, FEATURES), tree, true), tree);

    float[] products = new float[tree.size()];
    for (int document = 0; document < 10; document++) {
      int[] features = random.ints(0, FEATURES).distinct().limit(1 + 3 * document).toArray();
      sums.clear(features.length);
      IntStream.of(features).forEach(feature -> sums.add(feature, 1f / (1 + feature % 5)));
      sums.finish();
      for (int parent : IntStream.of(tree.groups()).filter(g -> random.nextBoolean()).toArray()) {
        sums.prefetch(parent);
        sums.products(parent, products);
        for (int node : tree.children(parent)) {
          double expected =
              IntStream.of(features).mapToDouble(f -> weights[node][f] / (1 + f % 5)).sum();
          assertThat((double) products[node]).isCloseTo(expected, within(1e-4));
        }
      }
    }
  }

  private static TagTree randomTree(Random random) {
    Hierarchy.Builder builder = Hierarchy.builder();
    List<Integer> groups = new ArrayList<>(List.of(Hierarchy.ROOT));
    for (int left = random.nextInt(40); left > 0; left--) {
      groups.add(builder.group(groups.get(random.nextInt(groups.size())), "group" + left));
    }
    List<String> tags = IntStream.range(0, 600).mapToObj(tag -> "tag" + tag).toList();
    tags.forEach(tag -> builder.tag(groups.get(random.nextInt(groups.size())), tag));
    return TreeLayout.of(builder.build(), tags, UnaryOperator.identity());
  }
}
