package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.precisionAtOne;
import static dev.folktag.classifiers.Corpora.topics;
import static dev.folktag.core.Hierarchy.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Hierarchy;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SuppliedHierarchyTest {
  private static TagModel train(Hierarchy.Builder tree, int topics) {
    return Folktag.trainer()
        .hierarchy(tree.build())
        .build()
        .train(Corpus.of(topics(600, topics, 1)));
  }

  private static String outline(Hierarchy tree, int node) {
    return tree.children(node).isEmpty()
        ? tree.tag(node).orElseThrow()
        : tree.children(node).stream()
            .map(child -> outline(tree, child))
            .collect(Collectors.joining(" ", tree.name(node) + "(", ")"));
  }

  @Test
  void train_partialTree_givesInnerTagsLeavesAndHangsTheRestFromTheRoot() {
    Hierarchy.Builder tree = Hierarchy.builder();
    int first = tree.tag(ROOT, "TOPIC0");
    tree.tag(first, "topic1");
    tree.tag(tree.group(first, "deep"), "topic2");
    tree.tag(tree.group(ROOT, "unused"), "absent");

    TagModel model = train(tree, 5);

    assertThat(outline(model.hierarchy(), ROOT))
        .isEqualTo("(TOPIC0(topic0 topic1 deep(topic2)) topic3 topic4)");
    assertThat(precisionAtOne(model, topics(100, 5, 2))).isGreaterThan(0.95);
  }

  @Test
  void train_veryDeepTree_needsNoDeepStack() {
    Hierarchy.Builder tree = Hierarchy.builder();
    int node = ROOT;
    for (int depth = 0; depth < 20_000; depth++) {
      node = tree.group(node, "");
    }
    tree.tag(node, "baking");

    TagModel model = Folktag.trainer().hierarchy(tree.build()).build().train(Corpora.small());

    assertThat(Corpora.names(model.rank("bread", 3))).contains("baking");
  }

  @Test
  void train_treeOfOtherTags_isRefused() {
    Hierarchy.Builder tree = Hierarchy.builder();
    tree.tag(ROOT, "unrelated");

    assertThatThrownBy(() -> train(tree, 3))
        .hasMessage("the hierarchy has none of the corpus's tags, such as \"topic0\"");
  }

  @Test
  void hierarchy_tagsWithoutText_areStillArranged() {
    Corpus bare =
        Corpus.of(topics(900, 400, 1).stream().map(d -> d.toBuilder().text("").build()).toList());

    Hierarchy tree =
        Folktag.trainer().hierarchy(HierarchyMethod.balanced(16, 64)).build().hierarchy(bare);

    assertThat(tree.children(ROOT)).hasSize(25);
  }

  @Test
  void train_twoSpellingsOfATagInTheTree_isRefused() {
    Hierarchy.Builder tree = Hierarchy.builder();
    tree.tag(ROOT, "topic1");
    tree.tag(ROOT, "Topic1");

    assertThatThrownBy(() -> train(tree, 3))
        .hasMessage("the tag \"topic1\" is in the hierarchy twice");
  }
}
