package dev.folktag.eval.roc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.NodeScorer;
import dev.folktag.eval.Confusion;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class RocTest {
  private static final Offset<Double> EXACT = within(1e-12);
  private static final double[] SCORES = {.95, .85, .85, .85, .55, .55, .35, 0, 0, -0.0};
  private static final boolean[] TRUTH = {
    true, true, false, true, false, true, false, false, true, false
  };

  @Test
  void curve_tiesAndSignedZeros_agreesWithScikitLearn() {
    RocCurve c = RocCurve.of(SCORES, TRUTH);
    assertThat(c.points())
        .extracting(OperatingPoint::falsePositiveRate)
        .containsExactly(0.0, 0.0, 0.2, 0.4, 0.6, 1.0);
    assertThat(c.points())
        .extracting(OperatingPoint::truePositiveRate)
        .containsExactly(0.0, 0.2, 0.6, 0.8, 0.8, 1.0);
    assertThat(c.area()).isCloseTo(0.74, EXACT);
    assertThat(c.precisionRecall().averagePrecision()).isCloseTo(0.7333333333333334, EXACT);
  }

  @Test
  void of_badInput_isRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RocCurve.of(new double[] {Double.NaN}, new boolean[1]));
    assertThatIllegalArgumentException().isThrownBy(() -> RocCurve.of(SCORES, new boolean[1]));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                RocHull.of(
                    List.of(RocCurve.of(SCORES, TRUTH), RocCurve.of(SCORES, new boolean[10]))));
  }

  @Test
  void area_oneClass_isZeroNotNaN() {
    RocCurve c = RocCurve.of(SCORES, new boolean[10]);
    assertThat(c.hasBothClasses()).isFalse();
    assertThat(c.area()).isZero();
  }

  @Test
  void best_costs_moveTheThreshold() {
    RocHull hull = RocCurve.of(SCORES, TRUTH).hull();
    assertThat(hull.best(10, 1).threshold()).isEqualTo(0.95);
    assertThat(hull.best(1, 1).threshold()).isEqualTo(0.85);
    assertThat(hull.best(2, 3).threshold()).isEqualTo(0.55);
  }

  @Property(seed = "1")
  void area_anyScores_isTheMannWhitneyStatistic(@ForAll long seed) {
    Sample s = Sample.of(seed);
    double wins = 0;
    int pairs = 0;
    for (int i = 0; i < s.truth.length; i++) {
      for (int j = 0; j < s.truth.length; j++) {
        if (s.truth[i] && !s.truth[j]) {
          wins += (1 + Math.signum(s.leaf[i] - s.leaf[j])) / 2;
          pairs++;
        }
      }
    }
    assertThat(RocCurve.of(s.leaf, s.truth).area()).isCloseTo(wins / Math.max(1, pairs), EXACT);
  }

  @Property(seed = "9")
  void bends_anyScores_haveTheAreaAndHullOfTheWholeCurve(@ForAll long seed) {
    Sample s = Sample.of(seed);
    RocCurve whole = RocCurve.of(s.leaf, s.truth);
    RocCurve bends = RocCurve.bends(s.leaf, s.truth);
    assertThat(bends.area()).isEqualTo(whole.area());
    assertThat(bends.hull().points().stream().map(OperatingPoint::counts).toList())
        .isEqualTo(whole.hull().points().stream().map(OperatingPoint::counts).toList());
  }

  @Test
  void bends_tiesAndSignedZeros_agreesWithScikitLearn() {
    assertThat(RocCurve.bends(SCORES, TRUTH).area()).isCloseTo(0.74, EXACT);
  }

  @Property(seed = "2")
  void hull_ofSeveralCurves_isConvexAndDominates(@ForAll long seed) {
    Sample s = Sample.of(seed);
    List<RocCurve> curves = List.of(RocCurve.of(s.leaf, s.truth), RocCurve.of(s.parent, s.truth));
    List<OperatingPoint> hull = RocHull.of(curves).points();
    hull.forEach(p -> assertThat(counts(curves.get(p.curve()).points())).contains(p.counts()));
    assertEncloses(hull, curves.stream().flatMap(c -> counts(c.points()).stream()).toList());
  }

  @Property(seed = "3", tries = 400)
  void hierarchical_anyScores_equalsBruteForce(@ForAll long seed) {
    Sample s = Sample.of(seed);
    Set<Confusion> everyPair = new HashSet<>(Set.of(s.decide(Double.POSITIVE_INFINITY, 0)));
    for (double parent : s.parent) {
      for (double leaf : s.leaf) {
        everyPair.add(s.decide(parent, leaf));
      }
    }
    List<OperatingPoint> hull = RocHull.hierarchical(s.parent, s.leaf, s.truth).points();
    hull.forEach(
        p -> assertThat(s.decide(p.parentThreshold(), p.threshold())).isEqualTo(p.counts()));
    assertThat(hull.get(0).counts().given()).isZero();
    assertThat(hull.get(hull.size() - 1).counts().given()).isEqualTo(s.truth.length);
    assertEncloses(hull, everyPair);
  }

  @Test
  void scoreTable_parentFiltersAMistake_raisesTheHull() {
    Hierarchy.Builder tree = Hierarchy.builder();
    int pets = tree.group(Hierarchy.ROOT, "pets");
    tree.tag(pets, "cat");
    tree.tag(pets, "dog");
    NodeScorer scorer =
        new NodeScorer() {
          @Override
          public Hierarchy hierarchy() {
            return tree.build();
          }

          @Override
          public float[] nodeScores(Document d) {
            return new float[] {
              Float.POSITIVE_INFINITY,
              d.id().equals("pet") ? 1 : -1,
              d.id().equals("pet") ? 1 : 2,
              0
            };
          }
        };
    ScoreTable table =
        ScoreTable.of(
            scorer,
            Corpus.of(
                Document.builder("pet").tags("CAT").build(),
                Document.builder("car").tags("van").build()));
    assertThat(table.areas())
        .isEqualTo(
            new RocAreas(Map.of("cat", new RocAreas.Areas(0, 0.5, 1)), 1, 0, List.of("van")));
    assertThat(table.parentDecisions().byTag())
        .isEqualTo(Map.of("1 pets", new Confusion(1, 0, 0, 1)));
    assertThat(table.confusion(2)).isEqualTo(new Confusion(1, 0, 0, 1));
  }

  private static void assertEncloses(List<OperatingPoint> hull, Collection<Confusion> points) {
    List<Confusion> corners = counts(hull);
    for (int i = 1; i < corners.size(); i++) {
      Confusion a = corners.get(i - 1);
      Confusion b = corners.get(i);
      assertThat(points).allMatch(p -> above(a, b, p) <= 0);
      if (i > 1) {
        assertThat(above(corners.get(i - 2), a, b)).isNegative();
      }
    }
  }

  private static long above(Confusion a, Confusion b, Confusion p) {
    return (b.falsePositives() - a.falsePositives()) * (p.truePositives() - a.truePositives())
        - (b.truePositives() - a.truePositives()) * (p.falsePositives() - a.falsePositives());
  }

  private static List<Confusion> counts(List<OperatingPoint> points) {
    return points.stream().map(OperatingPoint::counts).toList();
  }

  /** From all ties to none, and from no positives to all. */
  private record Sample(double[] parent, double[] leaf, boolean[] truth) {
    static Sample of(long seed) {
      Random random = new Random(seed);
      int size = random.nextInt(60);
      int levels = 1 << random.nextInt(9);
      int quarters = random.nextInt(5);
      Sample s = new Sample(new double[size], new double[size], new boolean[size]);
      for (int i = 0; i < size; i++) {
        s.truth[i] = random.nextInt(4) < quarters;
        int lift = s.truth[i] ? levels / 4 : 0;
        s.parent[i] = random.nextInt(levels) + lift;
        s.leaf[i] = random.nextInt(levels) + lift;
      }
      return s;
    }

    Confusion decide(double parentThreshold, double threshold) {
      boolean[] given = new boolean[truth.length];
      for (int i = 0; i < given.length; i++) {
        given[i] = parent[i] >= parentThreshold && leaf[i] >= threshold;
      }
      return Confusion.of(given, truth);
    }
  }
}
