package dev.folktag.hierarchy.partition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetisGraphReaderTest {
  @Property(seed = "1")
  void read_anyFormat_givesTheGraphWritten(
      @ForAll long seed, @ForAll boolean sizes, @ForAll boolean vertices, @ForAll boolean edges)
      throws IOException {
    Graph graph = Graphs.random(new Random(seed), 40, vertices, edges ? Integer.MAX_VALUE : 1);
    StringBuilder text = new StringBuilder(graph.vertexCount() + " " + graph.edgeCount() + " ");
    text.append(sizes ? 1 : 0).append(vertices ? 1 : 0).append(edges ? 1 : 0).append('\n');
    for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
      text.append(sizes ? "7 " : "").append(vertices ? graph.vertexWeight(vertex) : "");
      for (int i = 0; i < graph.neighbours(vertex).length; i++) {
        text.append(' ').append(graph.neighbours(vertex)[i] + 1);
        text.append(edges ? " " + graph.edgeWeights(vertex)[i] : "");
      }
      text.append('\n');
    }

    Graph read = read(text.toString().getBytes(UTF_8));

    assertThat(Graphs.matrix(read)).isDeepEqualTo(Graphs.matrix(graph));
    assertThat(Graphs.vertexWeights(read)).isEqualTo(Graphs.vertexWeights(graph));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 1\n3\n\n1",
        "\uFEFF3 1\r\n3\r\n\r\n1\r\n",
        "3 1\r3\r\r1\r",
        "% é\n\n 3\t1 0 \n%\n 3 \n \n  % 2\n1\n\n% end\n\n",
        "3 1 10 1\n1 3\n1\n1 1\n"
      })
  void read_anyLayout_givesTheSameGraph(String text) throws IOException {
    assertThat(Graphs.matrix(read(text.getBytes(UTF_8))))
        .isDeepEqualTo(new int[][] {{0, 0, 1}, {0, 0, 0}, {1, 0, 0}});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                        | 1 | the header, with the numbers of vertices and edges, is missing
          2                         | 1 | the number of edges is missing
          2 1 2                     | 1 | each digit of fmt must be 0 or 1
          2 1 10 2                  | 1 | only one weight per vertex
          2 1 1 1                   | 1 | vertices have no weights
          2 1 10 1 1                | 1 | more than four fields
          18446744073709551617 1    | 1 | not "18446744073709551617"
          2000000000 2000000000/2/1 | 3 | the file ends after 2 of 2000000000 vertices
          2 1/2/1/1                 | 4 | more than the header's 2 vertices
          %/2 5/2/1                 | 2 | the header says 5 edges, but there are 1
          2 1/0/1                   | 2 | a neighbour must be a whole number from 1 to 2, not "0"
          2 1/2/3                   | 3 | not "3"
          2 1/1/1                   | 2 | vertex 1 lists itself
          2 2/2 2/1 1               | 2 | vertex 1 lists 2 twice
          3 1/2/1/%/1               | 5 | vertex 3 lists 1, which does not list it back
          2 1 1/2 4/1 5             | 2 | vertex 1 lists 2 with weight 4, but is listed back with 5
          2 1 1/2/1 5               | 2 | an edge's weight is missing
          2 1 1/2 0.5/1 0.5         | 2 | not "0.5"
          2 1 10/1 2/-1 1           | 3 | not "-1"
          """)
  void read_badLine_givesFileLineAndCause(String lines, int line, String cause) {
    assertThatThrownBy(() -> read(lines.replace("/", "\r\n").getBytes(UTF_8)))
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith("g.graph, line " + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void read_gzipUnderAnyName_isUnpacked(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("plain.graph"), gzip("2 1\n2\n1\n"));

    assertThat(MetisGraphReader.read(file).neighbours(0)).containsExactly(1);
  }

  @Test
  void read_gzipCutShort_isRefused() throws IOException {
    byte[] whole = gzip("2 1\n2\n1\n");
    for (int length = 2; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);

      assertThatThrownBy(() -> read(part))
          .isInstanceOf(FolktagException.class)
          .hasMessage("g.graph: the gzip data is damaged or cut short");
    }
  }

  private static Graph read(byte[] bytes) throws IOException {
    return MetisGraphReader.read(new ByteArrayInputStream(bytes), "g.graph");
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
