package dev.folktag.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class MetricsTest {
  private static final Offset<Double> EXACT = within(1e-12);
  private static final double[] SCORES = {.95, .85, .85, .85, .55, .55, .35, 0, 0, -0.0};
  private static final boolean[] TRUTH = {
    true, true, false, true, false, true, false, false, true, false
  };

  @Test
  void recall_thesisExample_differsByAverage() {
    Decisions d =
        new Decisions(
            Map.of(
                "a",
                new Confusion(480, 0, 20, 150),
                "b",
                new Confusion(30, 0, 70, 550),
                "c",
                new Confusion(10, 0, 40, 600),
                "never",
                new Confusion(0, 3, 0, 647)));
    assertThat(d.micro().recall()).isEqualTo(0.8);
    assertThat(d.macro().recall()).isCloseTo(0.4867, within(5e-5));
    assertThat(d.tagsWithoutPositives()).isEqualTo(1);
  }

  @Test
  void f_anyWeight_agreesWithScikitLearn() {
    Confusion c =
        Confusion.of(
            new boolean[] {true, true, true, true, true, true, false, false, false, false}, TRUTH);
    assertThat(c.f(0.5)).isCloseTo(0.6896551724137931, EXACT);
    assertThat(c.f(2)).isCloseTo(0.7692307692307693, EXACT);
    assertThat(c.accuracy()).isEqualTo(0.7);
    assertThat(new Confusion(0, 0, 0, 5).f(2)).isZero();
  }

  @Test
  void sum_foldsSpellATagDifferently_addsThemUp() {
    Confusion one = new Confusion(1, 2, 3, 4);
    assertThat(
            Decisions.sum(
                    List.of(new Decisions(Map.of("NASA", one)), new Decisions(Map.of("nasa", one))))
                .byTag())
        .isEqualTo(Map.of("NASA", new Confusion(2, 4, 6, 8)));
  }

  @Test
  void reliability_emptyBins_agreesWithScikitLearn() {
    assertThat(Reliability.of(SCORES, TRUTH).bins())
        .filteredOn(bin -> bin.predictions() > 0)
        .extracting(Reliability.Bin::shareTrue)
        .containsExactly(1 / 3.0, 0.0, 0.5, 2 / 3.0, 1.0);
  }

  @Test
  void ranking_untaggedDocument_agreesWithScikitLearn() {
    double[][] scores = {{.9, .1, .5, .3}, {.2, .8, .4, .6}, {.1, .2, .3, .4}, {.7, .6, .1, .9}};
    boolean[][] truth = {
      {false, true, true, false},
      {false, true, false, false},
      {false, false, false, false},
      {true, true, true, false}
    };
    Ranking r = Ranking.of(scores, truth, 3);
    assertThat(r.ndcgAt(2)).isCloseTo(0.4434264036172708, EXACT);
    assertThat(r.plus(r).ndcgAt(3)).isCloseTo(0.47939352030294624, EXACT);
    assertThat(r.recallAt(2)).isCloseTo((0.5 + 1 + 0 + 1 / 3.0) / 4, EXACT);
    assertThat(r.hitsByRank()).containsExactly(1L, 2L, 1L);
  }

  @Test
  void propensityScoredPrecisionAt_tie_ranksTheEarlierColumnFirst() {
    Ranking r =
        Ranking.of(new double[][] {{1, 1}}, new boolean[][] {{true, true}}, 3, new double[] {1, 4});
    assertThat(r.propensityScoredPrecisionAt(1)).isEqualTo(0.25);
    assertThat(r.propensityScoredPrecisionAt(3)).isEqualTo(1);
  }

  @Test
  void weight_rarerTag_isGreater() {
    Propensities p =
        Propensities.of(
            Corpus.of(
                IntStream.range(0, 100)
                    .mapToObj(i -> Document.builder("").tags(i == 0 ? "rare" : "common").build())
                    .toList()));
    assertThat(p.weight("common")).isCloseTo(1.4727172404067708, EXACT);
    assertThat(p.weight("RARE")).isCloseTo(4.605170185988092, EXACT);
    assertThat(p.weight("unseen")).isCloseTo(5.774661450557821, EXACT);
    assertThat(Propensities.of(Corpus.of()).weight("a")).isEqualTo(1);
  }

  @Test
  void treeErrors_nearAndFarMisses_earnAndLoseCredit() {
    Hierarchy.Builder tree = Hierarchy.builder();
    int pets = tree.group(Hierarchy.ROOT, "pets");
    tree.tag(pets, "cat");
    tree.tag(pets, "dog");
    tree.tag(tree.group(Hierarchy.ROOT, "cars"), "van");
    Hierarchy h = tree.build();
    assertThat(recall(h, 4, "dog")).isCloseTo(2 / 2.5, EXACT);
    assertThat(recall(h, 2, "dog")).isCloseTo(0.5, EXACT);
    assertThat(recall(h, 3, "van")).isCloseTo(0.2, EXACT);
    assertThat(recall(h, 1, "van")).isZero();
    assertThat(recall(h, 4, "outside")).isCloseTo(0.5, EXACT);
  }

  /** Two documents are about cats; one is tagged rightly, and the other with the mistake. */
  private static double recall(Hierarchy h, int acceptable, String mistake) {
    return TreeErrors.of(
            h,
            acceptable,
            List.of(Set.of("Cat"), Set.of(mistake)),
            List.of(Set.of("cat"), Set.of("cat")))
        .micro()
        .recall();
  }
}
