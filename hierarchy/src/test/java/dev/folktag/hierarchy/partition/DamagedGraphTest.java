package dev.folktag.hierarchy.partition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.contracts.Damage;
import dev.folktag.contracts.EdgeList;
import dev.folktag.contracts.Generators;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DamagedGraphTest {
  private static final int MOST_BYTES = 2 << 20;
  private static final List<String> GOOD =
      List.of(
          "% a square\n5 4\n2 4\n1 3\n2 4\n1 3\n\n",
          "3 2 111 1\r\n7 1 2 5\r\n7 20 1 5 3 9\r\n7 0 2 9\r\n", "4 1 10\n1\n2\n3 4\n4 3\n");

  @Provide
  Arbitrary<String> damaged() throws IOException {
    for (String good : GOOD) {
      assertThat(read(good).edgeCount()).isPositive();
    }
    return Arbitraries.oneOf(GOOD.stream().map(Damage::to).toList());
  }

  @Provide
  Arbitrary<EdgeList> graphs() {
    return Generators.graphs();
  }

  @Property(seed = "1", tries = 5000)
  void read_damagedFile_isAGraphThatCanBeCutOrIsClearlyRefused(@ForAll("damaged") String text)
      throws Exception {
    Optional<Graph> read = Damage.assertReadOrRefused(MOST_BYTES, () -> read(text));

    read.filter(graph -> graph.vertexCount() > 0)
        .ifPresent(DamagedGraphTest::assertCutMatchesARecount);
  }

  @Property(seed = "1")
  void partition_generatedGraph_matchesARecount(@ForAll("graphs") EdgeList edges) {
    Graph.Builder builder = Graph.builder(edges.vertexWeights().size());
    for (int vertex = 0; vertex < edges.vertexWeights().size(); vertex++) {
      builder.vertexWeight(vertex, edges.vertexWeights().get(vertex));
    }
    edges.edges().forEach(edge -> builder.edge(edge.from(), edge.to(), edge.weight()));
    Graph graph = builder.build();

    assertThat(graph.edgeCount()).isEqualTo(edges.edges().size());
    assertCutMatchesARecount(graph);
  }

  private static void assertCutMatchesARecount(Graph graph) {
    Partition partition =
        Partitioner.create().withThreads(1).partition(graph, Math.min(2, graph.vertexCount()));
    assertThat(partition.cut()).isEqualTo(Graphs.cut(graph, partition.parts()));
  }

  private static Graph read(String text) throws IOException {
    return MetisGraphReader.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "g.graph");
  }
}
