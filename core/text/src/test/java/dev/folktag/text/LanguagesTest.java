package dev.folktag.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LanguagesTest {
  /** Those whose analyzers the tests have. */
  static String[] all() {
    return ("ar bg bn ca ckb cs da de el es et eu fa fi fr ga gl hi hu hy id it lt lv nb ne nl nn no"
            + " pt pt-br ro ru sr sv ta te th tr ja zh ko en")
        .split(" ", -1);
  }

  private static TextFeatures in(String language) {
    return TextFeatures.builder().language(language).build();
  }

  @ParameterizedTest
  @CsvSource({
    "de, die Häuser, Haus",
    "DE_at, Bücher, Buch",
    "fr, l'arbre, les arbres",
    "ru, книги, книга",
    "tr, IŞIK, ışık",
    "pt-BR, livros, livro",
    "ja, 食べました, 食べる"
  })
  void words_inflections_meetOnlyInTheirLanguage(String language, String one, String other) {
    TextFeatures restored = TextFeatures.standard().restore(in(language).state());

    assertThat(restored.words(one)).hasSize(1).isEqualTo(restored.words(other));
    assertThat(restored).isNotEqualTo(TextFeatures.standard());
  }

  @ParameterizedTest
  @MethodSource("all")
  void words_everyLanguage_keepsNamesApartAndDropsAddresses(String language) {
    assertThat(in(language).words("C, C++, C#, .NET, ops@example.org"))
        .hasSize(4)
        .doesNotHaveDuplicates()
        .isEqualTo(in(language).words("c, c++, c#, .net"));
  }

  /** Some hold a letter that NFKC splits: the Thai vowel AM, and the Armenian "and". */
  @ParameterizedTest
  @CsvSource({"th, ฉันกำลังทำงานประจำที่สำนักงานและดื่มน้ำ", "hy, արև և նաև երկիր"})
  void words_lettersThatNormalisingSplits_areLucenes(String language, String text)
      throws IOException {
    List<String> expected = new ArrayList<>();
    try (Analyzer lucene = Languages.analyzer(language, true).orElseThrow();
        TokenStream tokens = lucene.tokenStream("", text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      for (tokens.reset(); tokens.incrementToken(); ) {
        expected.add(term.toString());
      }
    }
    assertThat(in(language).words(text)).hasSizeGreaterThan(1).isEqualTo(expected);
  }

  @Test
  void words_laoVowelAm_staysWhole() {
    assertThat(in("en").words("ຄຳ")).containsExactly("ຄຳ");
  }

  @Test
  void words_endlessMarks_areCutBeforeNormalising() {
    assertThat(in("en").words("a" + "\uFF9E\u0334".repeat(50_000)))
        .singleElement()
        .asString()
        .hasSize(31);
  }

  @Test
  void words_stopWordsKept_includeThem() {
    assertThat(
            TextFeatures.builder().language("de").dropStopWords(false).build().words("die Katze"))
        .hasSize(2);
  }

  @Test
  void build_missingAnalyzer_namesTheArtifact() {
    assertThatThrownBy(() -> in("pl"))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("org.apache.lucene:lucene-analysis-stempel:9.");
  }

  @Test
  void language_unknownCode_listsTheKnownOnes() {
    assertThatThrownBy(() -> TextFeatures.builder().language("german"))
        .hasMessageContainingAll(" de, ", "\"german\"");
  }
}
