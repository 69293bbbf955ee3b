package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.options.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SparseVectorReaderTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "4 3 8\n", "# made by a script\n4 3 8\n"})
  void read_withOrWithoutHeader_givesTheSameRows(String header) {
    assertThat(read(header + "07,2 2:1e-1\t0:3 # note\n 1:-2\n5\n \n"))
        .containsExactly(
            row("0", List.of("7", "2"), 3, 0, 0.1f),
            row("1", List.of(), 0, -2),
            row("2", List.of("5")),
            row("3", List.of()));
  }

  @Test
  void read_rowStartsWithAFeature_hasNoTags() {
    assertThat(read("1:2 0:1")).containsExactly(row("0", List.of(), 1, 2));
  }

  @Test
  void read_firstRowIsEmpty_keepsItsPlace() {
    assertThat(read(" \n3 0:1\n")).containsExactly(row("0", List.of()), row("1", List.of("3"), 1));
  }

  @Test
  void read_headerClaimsBillions_allocatesNothingForThem() {
    assertThat(read("1 2000000000 9000000000\n0 1999999999:1\n").get(0).vector())
        .contains(SparseVector.of(new int[] {1_999_999_999}, new float[] {1}));
  }

  @Test
  void read_fewerRowsThanTheHeaderSays_fails() {
    assertThatThrownBy(() -> read("2000000000 5 5\n0 1:1\n1 1:1\n"))
        .hasMessage("in, line 3: the file ends after 2 rows, but its header promises 2000000000");
  }

  @Test
  void read_moreRowsThanTheHeaderSays_fails() {
    assertThatThrownBy(() -> read("1 5 5\n0 1:1\n \n1 1:1\n"))
        .hasMessageContainingAll("in, line 4", "there are more");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cat 1:1        | a tag must be a whole number from 0 to 2147483647, not "cat"
          1,,2 1:1       | a tag must be a whole number
          5 1:1          | tag 5 is out of range
          0 9:1          | feature 9 is out of range
          0 -1:1         | a feature must be a whole number
          0 4294967297:1 | not "4294967297"
          0 3 4:1        | expected feature:value, not "3"
          0 3:           | feature 3 must have a number as its value, not ""
          0 3:0,5        | not "0,5"
          0 3:NaN        | feature 3 must have a finite value
          0 3:1 3:2      | feature 3 is given twice
          """)
  void read_badRow_givesFileLineAndCause(String row, String cause) {
    assertThatThrownBy(() -> read("2 9 5\n0 1:1\n" + row))
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith("in, line 3: ")
        .hasMessageContaining(cause);
  }

  @Property(seed = "1")
  void read_anyEntryAsJavaPrintsIt_isExact(
      @ForAll @IntRange int feature, @ForAll float value, @ForAll @IntRange int tag) {
    Document row = read(tag + " " + feature + ":" + value).get(0);

    assertThat(row.tags()).containsExactly(Integer.toString(tag));
    assertThat(row.vector()).contains(SparseVector.of(new int[] {feature}, new float[] {value}));
  }

  @Test
  void read_badRowsSkipped_leaveNothingBehindAndKeepTheNumbering() {
    List<FolktagException> skipped = new ArrayList<>();
    ReadOptions options = ReadOptions.defaults().withBadRecordsSkipped(skipped::add);

    assertThat(read("3 9 5\n0 1:7 2:x\n9 0:1\n1 0:2\n", options))
        .containsExactly(row("2", List.of("1"), 2));
    assertThat(skipped).hasSize(2);
  }

  private static Document row(String id, List<String> tags, float... values) {
    return Document.builder(id).tags(tags).vector(SparseVector.dense(values)).build();
  }
}
