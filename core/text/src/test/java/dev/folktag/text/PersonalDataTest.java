package dev.folktag.text;

import static dev.folktag.text.Recorded.wordsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PersonalDataTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "first.last+news@mail.example.org",
        "<o'neil_99@example.org>.",
        "zoë@bücher.example",
        "user@1234567.example",
        "ｕｓｅｒ＠ｅｘａｍｐｌｅ．ｏｒｇ",
        "5550123",
        "1939-5550",
        "555-1939-1945",
        "+1 (202) 555-0123",
        "020 / 7946–0000",
        "4111 1111 1111 1111",
        "GB00TEST12345678901234",
        "５５５０１２３",
        "٥٥٥٠١٢٣"
      })
  void extract_addressOrLongNumber_leavesNoTrace(String secret) {
    assertThat(Recorded.from(everywhere("call " + secret + " now")))
        .isEqualTo(Recorded.from(everywhere("call now")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          123456 x86 3.14          | 123456 x86 3.14
          1990, 1991               | 1990 1991
          1939-1945 or 1999–2004   | 1939 1945 1999 2004
          1024 by 768              | 1024 768
          react@18.2 @user.id    | react 18.2 user.id
          連絡a@example.orgまで    | 連絡 まで
          """)
  void extract_lookalike_isKept(String text, String words) {
    assertThat(wordsOf(text)).isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mailto:user@example.org?subject=hi  | subject hi
          /join/user%40example.org/ok         | join ok
          /join?mail=user%40example.org&ok    | join mail ok
          /go?to=user%2540example.org         | go to
          tel:+1-202-555-0123                 | ''
          /orders/12345678/view               | orders view
          """)
  void extract_secretInUrl_isDropped(String url, String parts) {
    assertThat(Recorded.partsOf(url)).isEqualTo(parts);
  }

  @Property(seed = "1", tries = 1000)
  void extract_anyDigitsAndSeparators_giveNoLongNumber(
      @ForAll @Chars({'1', '2', '3', '4', '5', 'x', '.', ',', '_', '\'', ';', ' '}) String text) {
    assertThat(wordsOf(text).split(" ")).noneMatch(word -> word.matches(".*(\\d[.,_';]?){7}.*"));
  }

  @Test
  void dropPersonalData_off_keepsIt() {
    TextFeatures keeping = TextFeatures.builder().dropPersonalData(false).build();
    Recorded recorded = Recorded.from(keeping, everywhere("user@example.org 5550123"));
    assertThat(recorded.words()).contains("user", "example.org", "5550123");
    assertThat(recorded.derived()).contains("url:user", "link:5550123");
  }

  static Document everywhere(String text) {
    return Document.builder("").title(text).text(text).url(text).links(List.of(text)).build();
  }
}
