package dev.folktag.cli.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartitionCommandTest {
  private static final String JOINED_TRIANGLES = "6 7\n2 3\n1 3\n1 2 4\n3 5 6\n4 6\n4 5\n";

  @TempDir Path folder;

  @Test
  void partition_twoTriangles_cutsTheEdgeBetweenThem() throws IOException {
    Path graph = Files.writeString(folder.resolve("graph"), JOINED_TRIANGLES);
    Path parts = folder.resolve("parts");

    Run run = Run.of("partition", graph, 2, "-o", parts, "--json");

    assertThat(run.out()).matches("\\{\"cut\":1,\"imbalance\":1.0,\"seconds\":[\\d.]+}\n");
    assertThat(Files.readString(parts)).isIn("0\n0\n0\n1\n1\n1\n", "1\n1\n1\n0\n0\n0\n");
  }

  @Test
  void partition_morePartsThanVertices_writesNothing() {
    Run run = Run.withInput(JOINED_TRIANGLES, "partition", "-", 7, "-o", folder.resolve("parts"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("6 vertices").hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void partition_outputIsTheGraph_refuses() throws IOException {
    Path graph = Files.writeString(folder.resolve("graph"), JOINED_TRIANGLES);

    assertThat(Run.of("partition", graph, 2, "-o", graph).status()).isEqualTo(2);
    assertThat(graph).hasContent(JOINED_TRIANGLES);
  }
}
