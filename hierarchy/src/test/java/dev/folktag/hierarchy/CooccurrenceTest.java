package dev.folktag.hierarchy;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.partition.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CooccurrenceTest {
  private static final int TAGS = 12;
  private static final Workers WORKERS = Workers.of(2);

  @Property(seed = "1", edgeCases = EdgeCasesMode.NONE)
  void similarities_anyLabels_matchTheSetDefinitions(
      @ForAll long seed,
      @ForAll Similarity similarity,
      @ForAll @IntRange(min = 1, max = 4) int minCount) {
    int[][] labels = Matrices.randomLabels(new Random(seed), 50, TAGS);
    float[][] expected = new float[TAGS][TAGS];
    for (int tag = 0; tag < TAGS; tag++) {
      for (int other = 0; other < TAGS; other++) {
        if (tag != other) {
          expected[tag][other] =
              bySets(similarity, minCount, documents(labels, tag), documents(labels, other));
        }
      }
    }

    SparseMatrix actual = of(TAGS, labels).similarities(similarity, minCount, WORKERS);

    assertThat(Matrices.dense(actual)).isDeepEqualTo(expected);
    assertThat(actual.values()).doesNotContain(0);
  }

  @Test
  void similarities_documentWithThousandsOfTags_leavesItOut() {
    Cooccurrence cooccurrence = of(5000, IntStream.range(0, 5000).toArray(), new int[] {3, 4});

    assertThat(cooccurrence.similarities(Similarity.DICE, 1, WORKERS).values())
        .containsExactly(1, 1);
  }

  @Test
  void graph_eachSimilarity_hasWholeWeights() {
    Cooccurrence cooccurrence = of(3, new int[][] {{0, 1}, {0, 1}, {0}, {1, 2}});

    Graph matching = cooccurrence.graph(Similarity.MATCHING, 2, WORKERS);
    Graph jaccard = cooccurrence.graph(Similarity.JACCARD, 1, WORKERS);

    assertThat(matching.edgeWeights(1)).containsExactly(2);
    assertThat(jaccard.edgeWeights(1)).containsExactlyInAnyOrder(5000, 3333);
  }

  @Test
  void graph_figure3Point5OfTheThesis_hasItsEdgesAndNoneBelowTheFloor() {
    // apache, hosting, install, server, shell, sysadmin
    int[][] figure = {
      {0, 34, 0, 82, 0, 51},
      {34, 0, 0, 75, 0, 52},
      {0, 0, 0, 0, 0, 37},
      {82, 75, 0, 0, 0, 143},
      {0, 0, 0, 0, 0, 34},
      {51, 52, 37, 143, 34, 0}
    };
    List<int[]> documents = new ArrayList<>();
    for (int tag = 0; tag < 6; tag++) {
      for (int other = 0; other < tag; other++) {
        documents.addAll(nCopies(Math.max(29, figure[tag][other]), new int[] {other, tag}));
      }
    }

    Graph graph = of(6, documents.toArray(int[][]::new)).graph(Similarity.MATCHING, 30, WORKERS);

    int[][] weights = new int[6][6];
    for (int tag = 0; tag < 6; tag++) {
      for (int edge = 0; edge < graph.neighbours(tag).length; edge++) {
        weights[tag][graph.neighbours(tag)[edge]] = graph.edgeWeights(tag)[edge];
      }
    }
    assertThat(weights).isDeepEqualTo(figure);
  }

  private static Cooccurrence of(int tags, int[]... labels) {
    return Cooccurrence.of(SparseMatrix.indicator(tags, labels));
  }

  private static BitSet documents(int[][] labels, int tag) {
    BitSet documents = new BitSet();
    for (int document = 0; document < labels.length; document++) {
      documents.set(document, IntStream.of(labels[document]).anyMatch(label -> label == tag));
    }
    return documents;
  }

  private static float bySets(Similarity similarity, int minCount, BitSet first, BitSet second) {
    float both = (float) first.stream().filter(second::get).count();
    float either = (float) IntStream.concat(first.stream(), second.stream()).distinct().count();
    if (both < minCount) {
      return 0;
    }
    return switch (similarity) {
      case MATCHING -> both;
      case JACCARD -> both / either;
      case DICE -> 2 * both / (either + both);
      case COSINE -> (float) (both / Math.sqrt(first.cardinality() * second.cardinality()));
    };
  }
}
