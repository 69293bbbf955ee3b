package dev.folktag.formats;

import static dev.folktag.formats.Inputs.gzip;
import static dev.folktag.formats.Inputs.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FastTextTest {
  private static final List<Document> TWO =
      List.of(
          Document.builder("0").text("feed the cat").tags("pets", "a,b").build(),
          Document.builder("1").text("List<String> & more").tags("C++").build());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "__label__pets __label__a,b feed the cat\n__label__C++ List<String> & more",
        "feed __label__pets the cat\t__label__a,b\nList<String> & more __label__C++\n",
        "\uFEFF__label__pets  feed the cat __label__a,b\r\n \r\n\uFEFF__label__C++ List<String> & more\r\n"
      })
  void read_anyLayoutGzippedOrNot_givesTheSameCorpus(String text) throws IOException {
    assertThat(read(text)).isEqualTo(TWO);
    assertThat(read(gzip(text))).isEqualTo(TWO);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"12: no label yet __label__a", "% of it __label__a", "no label yet\n__label__a b"})
  void read_unusualFirstLine_isStillRecognised(String text) {
    assertThat(read(text)).flatExtracting(Document::tags).containsExactly("a");
  }

  @Test
  void read_noBreakSpaces_divideWordsOnlyWhereNoOtherSpaceDoes() {
    assertThat(read("__label__new\u00A0york taxis\n__label__paris\u00A0taxis"))
        .flatExtracting(Document::tags)
        .containsExactly("new\u00A0york", "paris");
  }

  @Test
  void read_hugeWord_staysWhole() {
    String word = "x".repeat(70_000);

    assertThat(read("__label__" + word + " " + word))
        .containsExactly(Document.builder("0").text(word).tags(word).build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"__label__ a b|a name must follow", "__label__a,__label__b c|a space must come"})
  void read_badLabel_stopsOrIsSkipped(String line, String cause) {
    String text = "__label__a one\n" + line + "\n__label__b three";
    List<FolktagException> skipped = new ArrayList<>();

    assertThatThrownBy(() -> read(text)).hasMessageStartingWith("in, line 2: " + cause);
    assertThat(read(text, ReadOptions.defaults().withBadRecordsSkipped(skipped::add)))
        .extracting(Document::id)
        .containsExactly("0", "2");
    assertThat(skipped).hasSize(1);
  }

  @Test
  void read_invalidBytes_namesTheOption() {
    assertThatThrownBy(() -> read("__label__a b\n__label__café c".getBytes(ISO_8859_1)))
        .hasMessageContainingAll("in, line 2", "ReadOptions.withEncoding");
  }
}
