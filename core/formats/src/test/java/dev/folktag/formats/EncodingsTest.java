package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
  private static final String FEED =
      "<?xml version='1.0' encoding='%s'?><rss><channel><item><title>%s</title></item></channel></rss>";

  @ParameterizedTest
  @CsvSource({
    "ISO-8859-1, 92, ’",
    "latin1, 809d80, €\u009d€",
    "us-ascii, e9, é",
    "ISO-8859-9, 80f0, €ğ",
    "x-cp1251, e6, ж",
    "Shift_JIS, 8740, ①",
    "x-sjis, 8740, ①",
    "cp932, 8740, ①",
    "EUC-JP, ada1, ①",
    "gb2312, e946, 镕",
    "euc-kr, 8c63, 똠",
    "cp949, 8c63, 똠",
    "big5, f9d6, 碁",
    "tis-620, 80a1, €ก",
    "macintosh, 8e, é",
    "iso885915, a4, €",
    "UTF-16, c3a9, é"
  })
  void read_declaredLabel_meansWhatItDoesOnTheWeb(String label, String hex, String title) {
    String bytes = new String(HexFormat.of().parseHex(hex), ISO_8859_1);

    assertThat(read(FEED.formatted(label, bytes).getBytes(ISO_8859_1)).get(0).title())
        .isEqualTo(title);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void read_byteOrderMark_declaresTheEncoding(String encoding) {
    for (String file :
        List.of("title\ttags\r\né日\ta\r\n", "{\"title\":\"é日\"}", FEED.formatted("latin1", "é日"))) {
      assertThat(read(("\uFEFF" + file).getBytes(Charset.forName(encoding))))
          .extracting(Document::title)
          .containsExactly("é日");
    }
  }
}
