package dev.folktag.core;

import static dev.folktag.core.Hierarchy.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HierarchyTest {
  private final Hierarchy.Builder builder = Hierarchy.builder();

  @Test
  void build_groupsAndNestedTags_keepTheirPlaces() {
    int food = builder.group(ROOT, "food");
    int travel = builder.tag(ROOT, " Travel ");
    int trains = builder.tag(travel, "trains");
    int soup = builder.tag(food, "soup");
    Hierarchy tree = builder.build();

    assertThat(IntStream.range(0, tree.size()).map(tree::parent))
        .containsExactly(-1, ROOT, ROOT, travel, food);
    assertThat(tree.children(ROOT)).containsExactly(food, travel).isUnmodifiable();
    assertThat(tree.children(travel)).containsExactly(trains);
    assertThat(tree.children(soup)).isEmpty();
    assertThat(tree.tag(travel)).contains("Travel");
    assertThat(tree.tag(food)).isEmpty();
    assertThat(tree.name(food)).isEqualTo("food");
  }

  @Test
  void build_builderUsedAgain_isUnaffected() {
    Hierarchy rootOnly = builder.build();
    builder.tag(ROOT, "later");
    assertThat(rootOnly.size()).isOne();
    assertThat(rootOnly.children(ROOT)).isEmpty();
  }

  @Test
  void flat_tags_hangFromTheRootInOrder() {
    builder.tag(ROOT, "b");
    builder.tag(ROOT, "a");
    assertThat(Hierarchy.flat(List.of("b", "a")))
        .isEqualTo(builder.build())
        .hasSameHashCodeAs(builder.build())
        .isNotEqualTo(Hierarchy.flat(List.of("a", "b")));
  }

  @Test
  void tag_alreadyAdded_isRefused() {
    builder.tag(ROOT, "java");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.tag(ROOT, " java"))
        .withMessageContaining("\"java\" is in the hierarchy twice");
  }

  @Test
  void tag_blank_isRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.tag(ROOT, " "))
        .withMessageContaining("blank");
  }

  @Test
  void builder_unknownParent_isRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> builder.tag(1, "a"));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.group(-1, "a"));
  }
}
