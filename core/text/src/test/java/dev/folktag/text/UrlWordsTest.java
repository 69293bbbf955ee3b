package dev.folktag.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          http://www.oak-trees.test/Leaves/red_oak.html | www oak trees test leaves red oak html
          https://a.test/find?q=red+fox&page=2#top      | a test find q red fox page 2 top
          git+ssh://user:secret@a.test/@repo            | a test repo
          a.test:8080/the/logs                          | a test 8080 the logs
          //a.test/b                                    | a test b
          ../b                                          | b
          /caf%C3%A9%20noir/cafe%CC%81                  | café noir café
          /%E6%9D%B1%E4%BA%AC%E9%83%BD                  | 東京 京都
          /go?to=%2Fred%2520fox                         | go to red fox
          /50%/off%zz/a%FFb/%4                          | 50 off zz a b 4
          """)
  void extract_url_givesItsParts(String url, String parts) {
    assertThat(Recorded.partsOf(url)).isEqualTo(parts);
  }

  @Property(seed = "1")
  void readable_escapedByTheJdk_isTheOriginal(
      @ForAll @Chars({'a', 'F', '2', '/', '?', '@', 'é', '東'}) String path) {
    assertThat(UrlWords.readable("https://a.test/" + URLEncoder.encode(path, UTF_8)))
        .isEqualTo("a.test/" + path);
  }
}
