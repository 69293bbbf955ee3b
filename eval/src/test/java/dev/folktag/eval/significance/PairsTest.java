package dev.folktag.eval.significance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.eval.Confusion;
import dev.folktag.eval.Decisions;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Expected values are SciPy 1.13's. */
class PairsTest {
  private static final Offset<Double> EXACT = within(1e-12);

  @Test
  void tests_zerosAndTies_agreeWithSciPy() {
    Pairs p =
        Pairs.of(new double[] {1, 5, 3, 8, 9, 2, 7, 4}, new double[] {1, 3, 5, 4, 8, 2, 3, 3});
    assertOutcome(p.wilcoxon(), 3.5, 0.13891435390078893);
    assertOutcome(p.tTest(), 1.72223740956793, 0.1286969796849447);
  }

  @Test
  void wilcoxon_fewDistinctRanks_isExact() {
    Significance s = Pairs.of(new double[8], new double[] {1, -2, 3, 4, 5, -6, 7, 8}).wilcoxon();
    assertOutcome(s, 8, 0.1953125);
    assertThat(s.direction()).isEqualTo(-1);
  }

  @Test
  void wilcoxon_manyPairs_isApproximate() {
    double[] first = IntStream.rangeClosed(1, 60).mapToDouble(i -> i % 3 == 0 ? -i : i).toArray();
    assertOutcome(Pairs.of(first, new double[60]).wilcoxon(), 630, 0.03590012321587811);
  }

  @Test
  void tests_noVariance_giveNoNaN() {
    Pairs same = Pairs.of(new double[9], new double[9]);
    assertThat(same.wilcoxon().pValue()).isEqualTo(1);
    assertThat(same.tTest().pValue()).isEqualTo(1);
    assertThat(Pairs.of(new double[] {1, 1}, new double[2]).tTest().pValue()).isZero();
  }

  @Test
  void of_decisions_pairsOnlyTagsWithPositives() {
    Confusion never = new Confusion(0, 1, 0, 1);
    Pairs p =
        Pairs.of(
            new Decisions(Map.of("A", new Confusion(1, 0, 0, 1), "b", never)),
            new Decisions(Map.of("a", new Confusion(0, 0, 1, 1), "b", never)),
            Confusion::f1);
    assertThat(p.meanDifference()).isEqualTo(1);
    assertThat(p.wilcoxon().pValue()).isEqualTo(1);
  }

  private static void assertOutcome(Significance s, double statistic, double p) {
    assertThat(s.statistic()).isCloseTo(statistic, EXACT);
    assertThat(s.pValue()).isCloseTo(p, EXACT);
  }
}
