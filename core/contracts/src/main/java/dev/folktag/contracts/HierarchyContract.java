package dev.folktag.contracts;

import static dev.folktag.core.Hierarchy.ROOT;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.names.TagNames;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What a {@link Hierarchy} promises. */
@PropertyDefaults(tries = 10)
public interface HierarchyContract {
  /** Returns the hierarchy to check: one that is built from this corpus, or a fixed one. */
  Hierarchy hierarchy(Corpus corpus);

  /** Returns the corpora to try. */
  @Provide
  default Arbitrary<Corpus> corpora() {
    return Generators.corpora();
  }

  /** There is a root, and its parent is -1. */
  @Property(seed = "1")
  default void parent_root_isMinusOne(@ForAll("corpora") Corpus corpus) {
    Hierarchy tree = hierarchy(corpus);

    assertThat(tree.size()).isPositive();
    assertThat(tree.parent(ROOT)).isEqualTo(-1);
  }

  /** Every other node is numbered after its parent. */
  @Property(seed = "1")
  default void parent_otherNode_comesBeforeIt(@ForAll("corpora") Corpus corpus) {
    Hierarchy tree = hierarchy(corpus);
    for (int node = ROOT + 1; node < tree.size(); node++) {
      assertThat(tree.parent(node)).as("parent(%d)", node).isBetween(ROOT, node - 1);
    }
  }

  /** A node's children are those whose parent it is, in ascending order. */
  @Property(seed = "1")
  default void children_anyNode_mirrorTheParents(@ForAll("corpora") Corpus corpus) {
    Hierarchy tree = hierarchy(corpus);
    Map<Integer, List<Integer>> byParent = nodes(tree).collect(groupingBy(tree::parent));
    for (int node = ROOT; node < tree.size(); node++) {
      assertThat(tree.children(node))
          .as("children(%d)", node)
          .isEqualTo(byParent.getOrDefault(node, List.of()));
    }
  }

  /** No tag is blank, or on two nodes. */
  @Property(seed = "1")
  default void tag_anyTag_isOnOneNode(@ForAll("corpora") Corpus corpus) {
    Hierarchy tree = hierarchy(corpus);

    assertThat(nodes(tree).flatMap(node -> tree.tag(node).stream()).map(TagNames::clean))
        .doesNotContain("")
        .doesNotHaveDuplicates();
  }

  /** Every node has a name, which is its tag if it carries one. */
  @Property(seed = "1")
  default void name_taggedNode_isItsTag(@ForAll("corpora") Corpus corpus) {
    Hierarchy tree = hierarchy(corpus);
    for (int node = ROOT; node < tree.size(); node++) {
      String name = tree.name(node);
      assertThat(name).as("name(%d)", node).isNotNull().isEqualTo(tree.tag(node).orElse(name));
    }
  }

  private static Stream<Integer> nodes(Hierarchy tree) {
    return IntStream.range(ROOT, tree.size()).boxed();
  }
}
