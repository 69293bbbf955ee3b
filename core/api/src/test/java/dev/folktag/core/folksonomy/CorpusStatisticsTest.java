package dev.folktag.core.folksonomy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import org.junit.jupiter.api.Test;

class CorpusStatisticsTest {
  @Test
  void of_mixedSpellings_ranksEachTagOnce() {
    CorpusStatistics statistics =
        CorpusStatistics.of(
            Corpus.of(tagged("WEB", "web", "z"), tagged("web", "a"), tagged("web"), tagged()));

    assertThat(statistics.documents()).isEqualTo(4);
    assertThat(statistics.untagged()).isEqualTo(1);
    assertThat(statistics.tagsPerDocument()).isEqualTo(5.0 / 3);
    assertThat(statistics.tags())
        .containsExactly(
            new TagFrequency("web", 3), new TagFrequency("a", 1), new TagFrequency("z", 1));
  }

  @Test
  void of_tooFewTags_hasNoFitAndNoNaN() {
    assertThat(CorpusStatistics.of(Corpus.of()).tagsPerDocument()).isZero();
    assertThat(CorpusStatistics.of(Corpus.of(tagged("a"))).powerLaw()).isEmpty();
    assertThat(CorpusStatistics.of(Corpus.of(tagged("a", "b"))).powerLaw())
        .contains(new PowerLaw(1, 0, 1));
  }

  @Test
  void fit_inverseSquares_recoversTheLaw() {
    PowerLaw law = PowerLaw.fit(new int[] {3600, 900, 400, 225, 144, 100});

    assertThat(law.exponent()).isCloseTo(2, within(1e-9));
    assertThat(law.rSquared()).isCloseTo(1, within(1e-9));
    assertThat(law.documentsAt(10)).isCloseTo(36, within(1e-9));
  }

  @Test
  void fit_bentCurve_agreesWithNumPy() {
    PowerLaw law = PowerLaw.fit(new int[] {58, 35, 29, 25, 18, 17, 17, 10, 5, 3});

    assertThat(new double[] {law.coefficient(), law.exponent(), law.rSquared()})
        .containsExactly(new double[] {82.114795, 1.079935, 0.781026}, within(1e-5));
  }

  private static Document tagged(String... tags) {
    return Document.builder("").tags(tags).build();
  }
}
