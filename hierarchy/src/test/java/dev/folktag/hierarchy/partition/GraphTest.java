package dev.folktag.hierarchy.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class GraphTest {
  @Test
  void build_repeatedEdge_addsUpItsWeights() {
    Graph graph = Graph.builder(3).edge(0, 1, 2).edge(1, 2).edge(1, 0, 5).build();

    assertThat(graph.edgeCount()).isEqualTo(2);
    assertThat(Graphs.matrix(graph)).isDeepEqualTo(new int[][] {{0, 7, 0}, {7, 0, 1}, {0, 1, 0}});
  }

  @Test
  void build_builderUsedAgain_leavesTheGraphAlone() {
    Graph.Builder builder = Graph.builder(2);
    Graph graph = builder.build();

    builder.vertexWeight(0, 9).edge(0, 1);

    assertThat(graph.vertexWeight(0)).isEqualTo(1);
    assertThat(graph.neighbours(0)).isEmpty();
  }

  @Test
  void builder_badValue_isRefused() {
    Graph.Builder builder = Graph.builder(2);

    assertThatIllegalArgumentException().isThrownBy(() -> builder.edge(1, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.edge(0, 1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.vertexWeight(0, -1));
    assertThatThrownBy(() -> builder.edge(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> builder.edge(0, 1, Integer.MAX_VALUE).edge(0, 1).build())
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void subgraph_someVertices_renumbersThemAndKeepsTheirEdges() {
    Graph graph = Graph.builder(3).vertexWeight(2, 8).edge(0, 1, 3).edge(0, 2, 4).build();

    Graph subgraph = graph.subgraph(2, 0);

    assertThat(Graphs.vertexWeights(subgraph)).containsExactly(8, 1);
    assertThat(Graphs.matrix(subgraph)).isDeepEqualTo(new int[][] {{0, 4}, {4, 0}});
    assertThatIllegalArgumentException().isThrownBy(() -> graph.subgraph(1, 1));
  }
}
