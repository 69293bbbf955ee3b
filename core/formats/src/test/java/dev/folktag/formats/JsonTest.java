package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.ReadOptions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'text':'x','tags':['new york','b']}]",
        "\uFEFF[\r\n {'Body':'x','LABELS':[{'name':'new york'},'b']},\r\n]",
        "{\n 'Text': 'x',\n 'keywords': 'new york; b'\n}",
        "{'content':'x','tags':['new york'],'category':'b','user':{'login':1}}"
      })
  void read_anyLayoutOrUsualName_givesTheSameDocument(String json) {
    assertThat(read(json.replace('\'', '"')))
        .containsExactly(Document.builder("0").text("x").tags("new york", "b").build());
  }

  @Test
  void read_pinboardExport_usesItsMeanings() {
    String export =
        """
        [{"href":"https://example.org/","description":"T","extended":"note","hash":"0",
          "time":"2024-03-31T09:30:00Z","shared":"no","tags":"c++ a,b"}]\
        """;

    assertThat(read(export))
        .containsExactly(
            Document.builder("0")
                .url("https://example.org/")
                .title("T")
                .text("note")
                .tags("c++", "a,b")
                .date(Instant.parse("2024-03-31T09:30:00Z"))
                .build());
  }

  @ParameterizedTest
  @ValueSource(strings = {"[{},\n{'tags':[[1],2],'x':{}},\n[3],\n{}]", "{}\n{'vector':[1,\n7\n{}"})
  void read_badRecordsSkipped_keepsTheRestAndTheirIds(String json) {
    List<FolktagException> errors = new ArrayList<>();
    ReadOptions options = ReadOptions.defaults().withBadRecordsSkipped(errors::add);

    assertThat(read(json.replace('\'', '"'), options)).map(Document::id).containsExactly("0", "3");
    assertThat(errors)
        .map(error -> error.toString().replaceAll(".*(line \\d).*", "$1"))
        .containsExactly("line 2", "line 3");
  }

  @Test
  void read_everyTruncationOfAnArray_fails() {
    String whole = "[{\"text\":\"a\"}, {\"tags\":[\"b\"]}]";
    for (int length = 1; length < whole.length(); length++) {
      String cut = whole.substring(0, length);
      assertThatThrownBy(() -> read(cut)).hasMessageContaining("cut off");
    }
  }

  @Test
  void read_noObjectHasText_listsTheFields() {
    assertThatThrownBy(() -> read("{\"msg\":\"a\"}\n{\"tags\":[\"b\"]}"))
        .hasMessageContainingAll("\"msg\", \"tags\"", "ReadOptions.withColumns(TEXT)");
  }

  @Test
  void read_itemOverALimit_isRefused() {
    assertThatThrownBy(() -> read("[{\"x\":[" + "1,".repeat(4_100_000) + "1]}]"))
        .hasMessageContaining("8,000,000");
    assertThatThrownBy(() -> read("[{\"x\":" + "[".repeat(1_000)))
        .hasMessageContainingAll("nesting", "1000");
  }
}
