package dev.folktag.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private static final Offset<Double> EXACT = within(1e-12);
  private static final Tagger ABCD = new Echo(List.of("a", "b", "c", "d"));

  /** Worked by hand: a is right twice and wrong once, b is missed, c is wrong, z is unknown. */
  private static final Corpus WORKED =
      Corpus.of(
          document("a=0.95 b=0.25", "a", "b"),
          document("c=0.9 a=0.55", "A", "z"),
          document("a=1"),
          document("", "z"));

  @Test
  void known_workedExample_leavesUnknownTagsOut() {
    Decisions known = Evaluation.of(ABCD, WORKED).known();

    assertThat(known.byTag().values())
        .containsExactly(
            new Confusion(2, 1, 0, 1),
            new Confusion(0, 0, 1, 3),
            new Confusion(0, 1, 0, 3),
            new Confusion(0, 0, 0, 4));
    assertThat(known.micro()).isEqualTo(new Average(2 / 4.0, 2 / 3.0, 4 / 7.0));
    assertThat(known.macro()).isEqualTo(new Average(1 / 3.0, 0.5, 0.4));
    assertThat(known.tagsWithoutPositives()).isEqualTo(2);
  }

  @Test
  void includingUnknown_workedExample_countsThemAsMisses() {
    Evaluation evaluation = Evaluation.of(ABCD, WORKED);

    assertThat(evaluation.untagged()).isEqualTo(1);
    assertThat(evaluation.unknown().byTag()).containsOnlyKeys("z");
    assertThat(evaluation.includingUnknown().micro()).isEqualTo(new Average(0.5, 0.4, 4 / 9.0));
    assertThat(evaluation.includingUnknown().macro().f1()).isCloseTo(0.8 / 3, EXACT);
  }

  @Test
  void precisionAt_shortRankings_countsEmptyPlacesAsMisses() {
    Ranking ranking = Evaluation.of(ABCD, WORKED).ranking();

    assertThat(ranking.precisionAt(1)).isEqualTo(1 / 4.0);
    assertThat(ranking.precisionAt(5)).isEqualTo(3 / 20.0);
    assertThatIllegalArgumentException().isThrownBy(() -> ranking.precisionAt(0));
    assertThatIllegalArgumentException().isThrownBy(() -> ranking.precisionAt(11));
  }

  @Test
  void ranking_unknownTags_areMisses() {
    Evaluation evaluation =
        Evaluation.of(ABCD, WORKED, Propensities.of(WORKED), (stage, done, total) -> {});
    Propensities weights = Propensities.of(WORKED);
    double found = 2 * weights.weight("a") + weights.weight("b");
    assertThat(evaluation.ranking().recallAt(2)).isEqualTo(1.5 / 4);
    assertThat(evaluation.ranking().propensityScoredPrecisionAt(2))
        .isCloseTo(found / (found + 2 * weights.weight("z")), EXACT);
    assertThat(evaluation.reliability().bins().get(9).predictions()).isEqualTo(3);
  }

  @Test
  void calibration_workedExample_letsErrorsCancelOnlyWithinABin() {
    Calibration calibration = Evaluation.of(ABCD, WORKED).calibration();

    assertThat(calibration.error()).isCloseTo((1.85 + 0.45 + 0.75) / 5, EXACT);
    assertThat(calibration.confidentTags()).isEqualTo(3);
    assertThat(calibration.confidentPrecision()).isEqualTo(1 / 3.0);
  }

  @Test
  void of_otherSpellings_areOneTag() {
    Tagger tagger = new Echo(List.of("Straße"));

    Evaluation evaluation =
        Evaluation.of(tagger, Corpus.of(document("Straße=1", "STRASSE", "straße")));

    assertThat(evaluation.includingUnknown().total()).isEqualTo(new Confusion(1, 0, 0, 0));
  }

  @Test
  void of_emptyCorpus_givesZerosNotNaN() {
    Evaluation evaluation = Evaluation.of(ABCD, Corpus.of());

    assertThat(evaluation.known().micro()).isEqualTo(new Average(0, 0, 0));
    assertThat(evaluation.known().macro()).isEqualTo(new Average(0, 0, 0));
    assertThat(evaluation.ranking().precisionAt(1)).isZero();
    assertThat(evaluation.calibration()).isEqualTo(new Calibration(0, 0, 0));
  }

  @Test
  void of_manyDocuments_goesThroughInBatches() {
    Corpus corpus = Corpus.of(Collections.nCopies(10_000, document("a=1", "a")));
    List<Long> done = new ArrayList<>();

    Evaluation evaluation = Evaluation.of(ABCD, corpus, (stage, count, total) -> done.add(count));

    assertThat(evaluation.known().total().truePositives()).isEqualTo(10_000);
    assertThat(done).hasSizeGreaterThan(1).endsWith(10_000L);
  }

  @Test
  void of_interrupted_stops() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Evaluation.of(ABCD, WORKED))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void of_taggerGivesATagItDoesNotList_namesTheTag() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Evaluation.of(ABCD, Corpus.of(document("e=1"))))
        .withMessageContaining("\"e\"");
  }

  /** Each byte is a document: four bits of true tags, then four of given ones. */
  @Property(seed = "1")
  void of_anyDecisions_agreesWithCountingBits(@ForAll @Size(min = 1, max = 40) List<Byte> rows) {
    List<Document> documents = new ArrayList<>();
    for (byte row : rows) {
      String text = names(row >> 4).stream().map(t -> t + "=1").collect(Collectors.joining(" "));
      documents.add(Document.builder("").text(text).tags(names(row)).build());
    }
    int right = rows.stream().mapToInt(row -> Integer.bitCount(row & (row >> 4) & 15)).sum();
    int both = rows.stream().mapToInt(row -> Integer.bitCount(row & 255)).sum();
    double[] f1ByTag =
        IntStream.range(0, 4)
            .filter(tag -> !column(rows, tag).isEmpty())
            .mapToDouble(tag -> dice(column(rows, tag), column(rows, tag + 4)))
            .toArray();

    Evaluation evaluation = Evaluation.of(ABCD, Corpus.of(documents));

    assertThat(evaluation.known().micro().f1()).isCloseTo(2.0 * right / Math.max(both, 1), EXACT);
    assertThat(evaluation.known().macro().f1())
        .isCloseTo(Arrays.stream(f1ByTag).average().orElse(0), EXACT);
    assertThat(evaluation.ranking().precisionAt(4)).isCloseTo(right / 4.0 / rows.size(), EXACT);
  }

  private static List<String> names(int bits) {
    return IntStream.range(0, 4)
        .filter(i -> (bits >> i & 1) == 1)
        .mapToObj(ABCD.tags()::get)
        .toList();
  }

  private static BitSet column(List<Byte> rows, int bit) {
    BitSet column = new BitSet();
    IntStream.range(0, rows.size()).forEach(i -> column.set(i, (rows.get(i) >> bit & 1) == 1));
    return column;
  }

  private static double dice(BitSet a, BitSet b) {
    return 2.0 * a.stream().filter(b::get).count() / (a.cardinality() + b.cardinality());
  }

  private static Document document(String ranking, String... tags) {
    return Document.builder("").text(ranking).tags(tags).build();
  }

  /** Reads its ranking from the text, "tag=probability ...", and chooses from 0.5 up. */
  private record Echo(List<String> tags) implements Tagger {
    @Override
    public List<ScoredTag> tag(Document document) {
      return rank(document, tags.size()).stream().filter(tag -> tag.probability() >= 0.5).toList();
    }

    @Override
    public List<ScoredTag> rank(Document document, int k) {
      return Arrays.stream(document.text().split(" "))
          .filter(entry -> !entry.isEmpty())
          .map(entry -> entry.split("="))
          .map(entry -> new ScoredTag(entry[0], Double.parseDouble(entry[1])))
          .limit(k)
          .toList();
    }
  }
}
