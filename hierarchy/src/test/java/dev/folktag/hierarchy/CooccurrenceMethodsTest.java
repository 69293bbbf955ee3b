package dev.folktag.hierarchy;

import static dev.folktag.core.Hierarchy.ROOT;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CooccurrenceMethodsTest {
  private static final Workers ONE = Workers.of(1);
  private static final List<HierarchyMethod> METHODS =
      List.of(
          HierarchyMethod.balanced(3, 3),
          HierarchyMethod.wirantono(),
          HierarchyMethod.clustered(Similarity.JACCARD, 1, 9),
          HierarchyMethod.modularity(),
          HierarchyMethod.taxonomy());

  @Property(seed = "1", tries = 40, edgeCases = EdgeCasesMode.NONE)
  void build_anyData_placesEveryTagAndNamesGroupsAlikeOnAnyThreads(@ForAll long seed) {
    Random random = new Random(seed);
    int tags = 1 + random.nextInt(40);
    TaggedRows data = data(tags, List.of(Matrices.randomLabels(random, 60, tags)));
    int[] uses = data.labels().columnSizes();
    Comparator<String> commonestFirst =
        Comparator.comparing((String tag) -> -uses[Integer.parseInt(tag)])
            .thenComparingInt(Integer::parseInt);

    for (HierarchyMethod method : METHODS) {
      Hierarchy tree = method.build(data, seed, ONE);

      assertThat(tagsUnder(tree, ROOT)).containsExactlyInAnyOrderElementsOf(data.tags());
      assertThat(method.build(data, seed, Workers.of(3))).isEqualTo(tree);
      for (int node = ROOT + 1; node < tree.size(); node++) {
        if (tree.tag(node).isEmpty()) {
          assertThat(tree.name(node).split(", ", -1))
              .containsExactlyElementsOf(
                  tagsUnder(tree, node).stream().sorted(commonestFirst).limit(3).toList());
        }
      }
    }
  }

  @Test
  void build_noTags_givesOnlyARoot() {
    assertThat(METHODS).allMatch(method -> build(method, 0, List.of()).size() == 1);
  }

  @Test
  void wirantono_anyTagCount_scalesThe75Clusters() {
    HierarchyMethod method = HierarchyMethod.wirantono();

    assertThat(clusters(build(method, 567, List.of())))
        .hasSize(75)
        .allMatch(cluster -> cluster.size() <= 8);
    assertThat(clusters(build(method, 983, List.of()))).hasSize(130);
    assertThat(clusters(build(method, 4, List.of()))).hasSize(2);
  }

  @Test
  void wirantono_closerPairsBelowTheFloor_areIgnored() {
    // Without the floor, 0 and 1 would be the pair most worth keeping together.
    List<int[]> documents = new ArrayList<>(nCopies(29, new int[] {0, 1}));
    documents.addAll(nCopies(30, new int[] {0, 2}));
    documents.addAll(nCopies(500, new int[] {2}));
    documents.add(new int[] {3});

    assertThat(clusters(build(HierarchyMethod.wirantono(), 4, documents)))
        .containsExactly(List.of("2", "0"), List.of("1", "3"));
    assertThat(clusters(build(HierarchyMethod.clustered(Similarity.DICE, 29, 2), 4, documents)))
        .containsExactly(List.of("2", "3"), List.of("0", "1"));
  }

  @Test
  void modularity_linkedTopicsOfUnequalSize_findsEachAndLeavesLonersAtTheRoot() {
    List<int[]> documents = new ArrayList<>();
    documents.addAll(nCopies(9, IntStream.range(0, 7).toArray()));
    documents.addAll(nCopies(8, IntStream.range(7, 10).toArray()));
    documents.addAll(nCopies(7, IntStream.range(10, 15).toArray()));
    documents.addAll(List.of(new int[] {0, 7}, new int[] {8, 10}, new int[] {15}));

    Hierarchy tree = build(HierarchyMethod.modularity(), 16, documents);

    assertThat(tree.children(ROOT))
        .map(tree::name)
        .containsExactly("0, 1, 2", "7, 8, 9", "10, 11, 12", "15");
    assertThat(clusters(tree)).map(List::size).containsExactly(7, 3, 5, 1);
    assertThat(tree.tag(tree.size() - 1)).contains("15");
    assertThat(tree.parent(tree.size() - 1)).isEqualTo(ROOT);
  }

  @Property(seed = "1", tries = 50, edgeCases = EdgeCasesMode.NONE)
  void communities_anyGraph_gainNoModularityFromAnyMerger(@ForAll long seed) {
    Random random = new Random(seed);
    float[][] weights = new float[30][30];
    for (int edge = 0; edge < 50; edge++) {
      int from = 1 + random.nextInt(29);
      int to = random.nextInt(from);
      weights[from][to] = 1 + random.nextInt(5);
      weights[to][from] = weights[from][to];
    }

    int[] found = Louvain.communities(Matrices.sparse(weights), ONE);

    double quality = modularity(weights, found);
    assertThat(quality).isGreaterThan(0.2);
    for (int a : IntStream.of(found).distinct().toArray()) {
      for (int b = 0; b < a; b++) {
        int merged = b;
        int[] other = IntStream.of(found).map(c -> c == merged ? a : c).toArray();
        assertThat(modularity(weights, other)).isLessThan(quality + 1e-9);
      }
    }
  }

  @Test
  void taxonomy_documentsTaggedAlongAKnownTree_recoversIt() {
    // Tag t is under (t - 1) / 3, and each leaf's document has its ancestors' tags too.
    List<int[]> documents =
        IntStream.range(4, 13).mapToObj(leaf -> new int[] {0, (leaf - 1) / 3, leaf}).toList();

    Hierarchy tree = build(HierarchyMethod.taxonomy(), 13, documents);

    assertThat(tree.children(ROOT)).map(tree::name).containsExactly("0");
    for (int node = 2; node < tree.size(); node++) {
      int expected = (Integer.parseInt(tree.name(node)) - 1) / 3;
      assertThat(tree.name(tree.parent(node))).isEqualTo(Integer.toString(expected));
    }
    // The cosine of every tag and its parent is 1 / √3.
    assertThat(build(HierarchyMethod.taxonomy(0.6), 13, documents).children(ROOT)).hasSize(13);
  }

  @Test
  void taxonomy_longChain_isCutAt32Levels() {
    List<int[]> documents = IntStream.range(1, 100).mapToObj(t -> new int[] {t - 1, t}).toList();

    Hierarchy tree = build(HierarchyMethod.taxonomy(), 100, documents);

    assertThat(
            IntStream.range(0, tree.size())
                .mapToLong(node -> IntStream.iterate(node, n -> n != ROOT, tree::parent).count())
                .max())
        .hasValue(32);
  }

  @Test
  void factories_impossibleSettings_areRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HierarchyMethod.clustered(Similarity.DICE, 0, 2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HierarchyMethod.clustered(Similarity.DICE, 1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> HierarchyMethod.taxonomy(Double.NaN));
  }

  private static double modularity(float[][] weights, int[] communities) {
    double[] degrees = new double[weights.length];
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      for (float weight : weights[i]) {
        degrees[i] += weight;
        total += weight;
      }
    }
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      for (int j = 0; j < weights.length; j++) {
        sum +=
            communities[i] == communities[j] ? weights[i][j] - degrees[i] * degrees[j] / total : 0;
      }
    }
    return sum / total;
  }

  private static List<List<String>> clusters(Hierarchy tree) {
    return tree.children(ROOT).stream().map(node -> tagsUnder(tree, node)).toList();
  }

  private static List<String> tagsUnder(Hierarchy tree, int node) {
    List<String> tags = new ArrayList<>(tree.tag(node).stream().toList());
    tree.children(node).forEach(child -> tags.addAll(tagsUnder(tree, child)));
    return tags;
  }

  private static Hierarchy build(HierarchyMethod method, int tags, List<int[]> documents) {
    return method.build(data(tags, documents), 0, ONE);
  }

  private static TaggedRows data(int tags, List<int[]> documents) {
    SparseMatrix labels = SparseMatrix.indicator(tags, documents.toArray(int[][]::new));
    return new TaggedRows(
        IntStream.range(0, tags).mapToObj(String::valueOf).toList(), labels, labels);
  }
}
