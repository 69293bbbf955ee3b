package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.options.ReadSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentStreamTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();

  private static String table(IntFunction<String> tags) {
    return IntStream.range(0, 60)
        .mapToObj(row -> "words," + tags.apply(row))
        .collect(joining("\n", "text,tags\n", ""));
  }

  private static String list(int row, String separator) {
    return String.join(separator, "t" + row % 7, "t" + (7 + row % 3), "t" + (10 + row % 4))
        + (separator + "t" + (row % 7 + 1) % 7);
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "/", "+"})
  void read_unsplitLists_isRefusedWithAdviceThatWorks(String separator) {
    String file = table(row -> list(row, separator));

    assertThatThrownBy(() -> read(file))
        .hasMessageContainingAll(
            "ReadOptions.withTagSeparator to \"" + separator + "\" to split", "to \",\" to keep");
    assertThat(read(file, DEFAULTS.withTagSeparator(separator)).get(0).tags())
        .containsExactly("t0", "t7", "t10", "t1");
    assertThat(read(file, DEFAULTS.withTagSeparator(",")).get(0).tags()).hasSize(1);
  }

  @Test
  void read_unsplitListsInArrays_isRefusedWithAdviceThatWorks() {
    String file =
        IntStream.range(0, 60)
            .mapToObj(row -> "{\"text\": \"x\", \"tags\": [\"" + list(row, " ") + "\"]}")
            .collect(joining("\n"));

    assertThatThrownBy(() -> read(file))
        .hasMessageContainingAll("make each tag an item", "to \",\" to keep")
        .hasMessageNotContaining("to split");
    assertThat(read(file, DEFAULTS.withTagSeparator(",")).get(0).tags()).hasSize(1);
  }

  @Test
  void read_uniqueTagsWhosePartsKeepTheirPlaces_areTags() {
    assertThat(read(table(row -> "http://example.org/onto/p" + row))).hasSize(60);
    assertThat(read(table(row -> "brand" + row % 7 + " model" + row % 9))).hasSize(60);
  }

  @Test
  void read_addressesBetweenSpaces_areSplit() {
    assertThat(read(table(row -> "http://x.org/a" + row + " http://x.org/b" + row)).get(0).tags())
        .containsExactly("http://x.org/a0", "http://x.org/b0");
  }

  @Test
  void read_contentRequired_refusesNoDocumentsOrOnlyEmptyOnes() {
    ReadOptions options = DEFAULTS.withContentRequired();

    assertThatThrownBy(() -> read("text,tags\n", options)).hasMessageContaining("no documents");
    assertThatThrownBy(() -> read("text,tags\n,a\n", options))
        .hasMessageContainingAll("every document is empty", "ReadOptions.withColumns(TEXT)");
    assertThat(read("user,item,tag\nu,1,a\n", options)).hasSize(1);
  }

  @Test
  void read_withSummary_countsDocumentsAndTags() {
    List<ReadSummary> heard = new ArrayList<>();

    read("text,tags\nx,a\ny,\n,b\nz,b\n", DEFAULTS.withSummary(heard::add));

    assertThat(heard).hasSize(1);
    ReadSummary read = heard.get(0);
    assertThat(read.format()).contains(Format.CSV);
    assertThat(List.of(read.documents(), read.tagged(), read.empty())).containsExactly(4L, 3L, 1L);
    assertThat(read.tags()).containsExactly(entry("b", 2L), entry("a", 1L));
  }
}
