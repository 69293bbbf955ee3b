package dev.folktag.text;

import static dev.folktag.text.Recorded.wordsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          C, C++, C#, F# and .NET     | c c++ c# f# .net
          C/C++ (c++17) Notepad++     | c c++ c++ 17 notepad++
          C#.NET, ASP.NET, the net    | c# .net asp.net net
          C♯ and .NET's .network      | c# .net network
          so...net page#top x#y 1++   | so net page top x y 1
          It is an IT job             | IT job
          iOS IOS ios io              | ios ios ios io
          DNS AWS Node.js news logs   | dns aws node.js news log
          Java™ isn’t the cat’s       | java isn't cat
          title:nginx std::map        | titl nginx std map
          """)
  void extract_namesAndAcronyms_stayDistinct(String text, String words) {
    assertThat(wordsOf(text)).isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          机器学习            | 机器 器学 学习
          東京のカフェ。猫    | 東京 京の のカ カフ フェ 猫
          한국어 문서         | 한국 국어 문서
          nginx에서 로그를    | nginx 에서 로그 그를
          C#と.NETの本        | c# と .net の本
          ｶﾞｲﾄﾞ Ｃ＋＋ ＩＴ   | ガイ イド c++ IT
          ﬁles Москва हिन्दी    | file москва हिन्दी
          """)
  void extract_otherScripts_needNoSetting(String text, String words) {
    assertThat(wordsOf(text)).isEqualTo(words);
  }

  @Test
  void extract_softHyphen_isNotPartOfTheWord() {
    assertThat(wordsOf("gar" + (char) 0xAD + "den")).isEqualTo("garden");
  }

  @Test
  void extract_turkishLocale_foldsAsEverywhere() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(wordsOf("LINUX İZMİR")).isEqualTo("linux izmir");
      assertThat(Recorded.partsOf("HTTP://WIKI.ORG")).isEqualTo("wiki org");
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @CsvSource({"x", "é", "7", "_", "@", "a.", "𐐀"})
  void extract_hugeToken_leavesItsNeighbours(String piece) {
    List<String> words =
        Recorded.from(Document.of("left " + piece.repeat(70_000) + " right")).words();
    assertThat(words).startsWith("left").endsWith("right").hasSizeLessThanOrEqualTo(3);
    assertThat(words).allMatch(word -> word.length() <= 64);
  }

  @Test
  void extract_hugeRunOfMarks_isCutShort() {
    String marks = "" + (char) 0x301 + (char) 0x323;
    assertThat(wordsOf("x" + marks.repeat(35_000) + " right")).startsWith("x").hasSize(31 + 6);
  }

  @Property(seed = "1")
  void extract_plainEnglish_agreesWithLucene(@ForAll("plainText") String text) throws IOException {
    List<String> expected = new ArrayList<>();
    try (Analyzer analyzer = new EnglishAnalyzer();
        TokenStream stream = analyzer.tokenStream("", text)) {
      CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        expected.add(term.toString());
      }
    }
    assertThat(Recorded.from(Document.of(text)).words()).isEqualTo(expected);
  }

  @Provide
  Arbitrary<String> plainText() {
    Arbitrary<String> stems = Arbitraries.strings().alpha().ofMinLength(5).ofMaxLength(9);
    Arbitrary<String> endings = Arbitraries.of("", "s", "ing", "'s", "ation,", "ed.", " of The");
    return stems
        .flatMap(stem -> endings.map(stem::concat))
        .list()
        .ofMaxSize(100)
        .map(words -> String.join(" ", words));
  }

  @Property(seed = "2", tries = 500)
  void extract_composedOrDecomposed_isTheSame(@ForAll("accentedText") String text) {
    assertThat(Recorded.from(Document.of(Normalizer.normalize(text, Normalizer.Form.NFD))))
        .isEqualTo(Recorded.from(Document.of(Normalizer.normalize(text, Normalizer.Form.NFC))));
  }

  @Provide
  Arbitrary<String> accentedText() {
    return Arbitraries.strings().withChars("ce éÅñệİΐйがパ한국語#+.@1").ofMaxLength(30);
  }
}
