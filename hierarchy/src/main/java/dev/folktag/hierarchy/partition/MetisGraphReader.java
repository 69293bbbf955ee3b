package dev.folktag.hierarchy.partition;

import dev.folktag.core.FolktagException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Reads graphs in the METIS format, plain or gzipped: a header {@code vertices edges [fmt [ncon]]},
 * then a line for each vertex that lists its neighbours, numbered from 1. The three digits of
 * {@code fmt} say whether lines have a vertex size (ignored), a vertex weight and edge weights.
 */
public final class MetisGraphReader {
  private static final byte[] GZIP_MAGIC = {0x1F, (byte) 0x8B};
  private static final int MAX = Integer.MAX_VALUE;

  private record Header(
      int line,
      int vertices,
      int edges,
      boolean sizes,
      boolean vertexWeights,
      boolean edgeWeights) {}

  private final NumberLines lines;

  // These grow with what is read: a header's counts are not trusted with memory.
  private final IntArrayList vertexLines = new IntArrayList();
  private final IntArrayList vertexWeights = new IntArrayList();
  private final IntArrayList offsets = IntArrayList.of(0);
  private final IntArrayList neighbours = new IntArrayList();
  private final IntArrayList edgeWeights = new IntArrayList();

  private MetisGraphReader(NumberLines lines) {
    this.lines = lines;
  }

  /**
   * Reads a file. Its vertex 1 is the graph's vertex 0.
   *
   * @throws FolktagException with the file, line and cause, if it is not a valid graph or has
   *     several weights for each vertex
   */
  public static Graph read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  /** Reads a stream as {@link #read(Path)} does a file, and leaves it open. Errors use the name. */
  public static Graph read(InputStream in, String name) throws IOException {
    try {
      return new MetisGraphReader(new NumberLines(unzipped(in), name)).readGraph();
    } catch (ZipException | EOFException e) {
      throw new FolktagException(name + ": the gzip data is damaged or cut short", e);
    }
  }

  private static InputStream unzipped(InputStream in) throws IOException {
    PushbackInputStream stream = new PushbackInputStream(in, GZIP_MAGIC.length);
    byte[] start = stream.readNBytes(GZIP_MAGIC.length);
    stream.unread(start);
    return Arrays.equals(start, GZIP_MAGIC) ? new GZIPInputStream(stream, 1 << 16) : stream;
  }

  private Graph readGraph() throws IOException {
    Header header = readHeader();
    for (int vertex = 0; vertex < header.vertices; vertex++) {
      if (!lines.nextLine()) {
        throw lines.error("the file ends after " + vertex + " of " + header.vertices + " vertices");
      }
      readVertex(header, vertex);
    }
    if (lines.nextFilledLine()) {
      throw lines.error(
          "there are more than the header's "
              + header.vertices
              + " vertices (a blank line is a vertex too)");
    }
    Graph graph =
        new Graph(
            vertexWeights.toIntArray(),
            offsets.toIntArray(),
            neighbours.elements(),
            edgeWeights.elements());
    Optional<SymmetryCheck.Flaw> flaw = SymmetryCheck.firstFlaw(graph);
    if (flaw.isPresent()) {
      throw lines.error(vertexLines.getInt(flaw.get().vertex()), flaw.get().cause());
    }
    if (graph.edgeCount() != header.edges) {
      throw lines.error(
          header.line,
          "the header says " + header.edges + " edges, but there are " + graph.edgeCount());
    }
    return graph;
  }

  private Header readHeader() throws IOException {
    if (!lines.nextFilledLine()) {
      throw lines.error("the header, with the numbers of vertices and edges, is missing");
    }
    int vertices = lines.number("the number of vertices", 0, MAX);
    int edges = lines.number("the number of edges", 0, MAX);
    int format = lines.hasNumber() ? lines.number("fmt", 0, 111) : 0;
    if (format % 10 > 1 || format / 10 % 10 > 1) {
      throw lines.error("each digit of fmt must be 0 or 1, but it is " + format);
    }
    boolean weighted = format / 10 % 10 == 1;
    int weightsPerVertex = lines.hasNumber() ? lines.number("ncon", 0, MAX) : 0;
    if (weightsPerVertex > 1) {
      throw lines.error(
          "only one weight per vertex can be balanced, but ncon is " + weightsPerVertex);
    }
    if (weightsPerVertex == 1 && !weighted) {
      throw lines.error("ncon is 1, but fmt says that vertices have no weights");
    }
    if (lines.hasNumber()) {
      throw lines.error("the header has more than four fields");
    }
    return new Header(lines.line(), vertices, edges, format >= 100, weighted, format % 10 == 1);
  }

  private void readVertex(Header header, int vertex) throws IOException {
    vertexLines.add(lines.line());
    if (header.sizes) {
      lines.number("the vertex's size", 0, MAX);
    }
    vertexWeights.add(header.vertexWeights ? lines.number("the vertex's weight", 0, MAX) : 1);
    while (lines.hasNumber()) {
      int neighbour = lines.number("a neighbour", 1, header.vertices);
      if (neighbour == vertex + 1) {
        throw lines.error("vertex " + neighbour + " lists itself");
      }
      neighbours.add(neighbour - 1);
      edgeWeights.add(header.edgeWeights ? lines.number("an edge's weight", 1, MAX) : 1);
    }
    offsets.add(neighbours.size());
  }
}
