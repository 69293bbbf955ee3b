package dev.folktag.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HierarchyMethodTest {
  private static final Workers ONE = Workers.of(1);

  // In the tests of grouping, a tag's topic is its number modulo TOPICS.
  private static final int TOPICS = 6;
  private static final int TAGS = 16 * TOPICS;

  @Test
  void flat_anyData_hangsEveryTagFromTheRoot() {
    Hierarchy tree = HierarchyMethod.flat().build(withoutFeatures(3), 0, ONE);

    assertThat(tree.children(Hierarchy.ROOT)).map(tree::name).containsExactly("0", "1", "2");
  }

  @Test
  void of_treeThatLacksTags_isReturnedAsItIs() {
    Hierarchy supplied = Hierarchy.flat(List.of("other"));

    assertThat(HierarchyMethod.of(supplied).build(withoutFeatures(3), 0, ONE)).isSameAs(supplied);
  }

  @Property(seed = "1", edgeCases = EdgeCasesMode.NONE)
  void balanced_anyData_holdsEveryTagWithinBoundsInTheFewestLevels(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 16) int leafSize,
      @ForAll @IntRange(min = 2, max = 9) int fanOut) {
    Random random = new Random(seed);
    TaggedRows data = randomData(random, 1 + random.nextInt(300));

    Hierarchy tree = HierarchyMethod.balanced(leafSize, fanOut).build(data, seed, ONE);

    int levels = 1;
    for (int room = leafSize; room < data.tags().size(); room *= fanOut) {
      levels++;
    }
    assertThat(depth(tree, Hierarchy.ROOT)).isEqualTo(levels);
    assertThat(groups(tree).stream().flatMap(List::stream).map(String::valueOf))
        .containsExactlyInAnyOrderElementsOf(data.tags());
    assertThat(groups(tree)).allMatch(group -> group.size() <= leafSize);
    for (int node = 0; node < tree.size(); node++) {
      if (tree.tag(node).isEmpty()) {
        assertThat(tree.children(node))
            .hasSizeBetween(1, depth(tree, node) == 1 ? leafSize : fanOut);
      }
    }
  }

  @Test
  void balanced_901Tags_makes57Groups() {
    Hierarchy tree = balanced(randomData(new Random(1), 901));

    assertThat(tree.children(Hierarchy.ROOT)).hasSize(57);
    assertThat(groups(tree)).hasSize(57);
  }

  @Test
  void balanced_anyThreadCount_givesTheSameTree() {
    TaggedRows data = randomData(new Random(2), 700);
    HierarchyMethod method = HierarchyMethod.balanced(8, 8);

    assertThat(groups(method.build(data, 3, Workers.of(7))))
        .isEqualTo(groups(method.build(data, 3, ONE)));
  }

  @Test
  void balanced_identicalTags_fillsTheFewestGroups() {
    int[] all = IntStream.range(0, 200).toArray();
    SparseMatrix rows = SparseMatrix.indicator(200, all, all);

    assertThat(groups(balanced(data(rows, rows)))).hasSize(13).allMatch(tags -> tags.size() <= 16);
  }

  @Test
  void balanced_noDocuments_stillPlacesEveryTag() {
    assertThat(groups(balanced(withoutFeatures(48)))).map(List::size).containsExactly(16, 16, 16);
  }

  @Test
  void balanced_tagsUsedTogether_shareAGroup() {
    Random random = new Random(3);
    int[][] labels = Matrices.randomLabels(random, 2000, 16);
    for (int document = 0; document < labels.length; document++) {
      int topic = document % TOPICS;
      labels[document] = Arrays.stream(labels[document]).map(i -> i * TOPICS + topic).toArray();
    }

    assertGroupedByTopic(withoutFeatures(TAGS, labels));
  }

  @Test
  void balanced_countsUnderCommonWords_groupsByTheTellingOnes() {
    Random random = new Random(4);
    float[][] counts = new float[TAGS][40 + 3 * TOPICS];
    for (int tag = 0; tag < TAGS; tag++) {
      for (int word = 0; word < 40; word++) {
        counts[tag][word] = 1 + random.nextInt(12);
      }
      Arrays.fill(counts[tag], 40 + 3 * (tag % TOPICS), 43 + 3 * (tag % TOPICS), 1);
    }

    assertGroupedByTopic(documentPerTag(counts));
  }

  @Test
  void balanced_embeddingsWithASharedOffset_groupsByTheirDifferences() {
    Random random = new Random(5);
    double[] offset = random.doubles(200, -20, 20).toArray();
    float[][] embeddings = new float[TAGS][offset.length];
    for (int tag = 0; tag < TAGS; tag++) {
      Random topic = new Random(tag % TOPICS);
      for (int i = 0; i < offset.length; i++) {
        embeddings[tag][i] = (float) (offset[i] + topic.nextGaussian() + random.nextGaussian());
      }
    }

    assertGroupedByTopic(documentPerTag(embeddings));
  }

  @Test
  void balanced_impossibleBounds_areRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> HierarchyMethod.balanced(0, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> HierarchyMethod.balanced(16, 1));
  }

  private static void assertGroupedByTopic(TaggedRows data) {
    assertThat(groups(balanced(data)))
        .hasSize(TOPICS)
        .allMatch(tags -> tags.stream().map(tag -> tag % TOPICS).distinct().count() == 1);
  }

  private static Hierarchy balanced(TaggedRows data) {
    return HierarchyMethod.balanced(16, 64).build(data, 0, ONE);
  }

  /** Returns the tag numbers under each node that has tags for children. */
  private static List<List<Integer>> groups(Hierarchy tree) {
    return IntStream.range(0, tree.size())
        .mapToObj(node -> tree.children(node).stream().flatMap(child -> tree.tag(child).stream()))
        .map(tags -> tags.map(Integer::valueOf).toList())
        .filter(tags -> !tags.isEmpty())
        .toList();
  }

  private static int depth(Hierarchy tree, int node) {
    return tree.children(node).stream().mapToInt(child -> 1 + depth(tree, child)).max().orElse(0);
  }

  private static TaggedRows randomData(Random random, int tags) {
    return data(
        SparseMatrix.indicator(tags, Matrices.randomLabels(random, 2 * tags, tags)),
        SparseMatrix.indicator(50, Matrices.randomLabels(random, 2 * tags, 50)));
  }

  private static TaggedRows documentPerTag(float[][] features) {
    int[][] labels =
        IntStream.range(0, TAGS).mapToObj(tag -> new int[] {tag}).toArray(int[][]::new);
    return data(SparseMatrix.indicator(TAGS, labels), Matrices.sparse(features));
  }

  private static TaggedRows withoutFeatures(int tags, int[]... labels) {
    return data(
        SparseMatrix.indicator(tags, labels), SparseMatrix.indicator(0, new int[labels.length][0]));
  }

  private static TaggedRows data(SparseMatrix labels, SparseMatrix features) {
    List<String> tags = IntStream.range(0, labels.columnCount()).mapToObj(String::valueOf).toList();
    return new TaggedRows(tags, labels, features);
  }
}
