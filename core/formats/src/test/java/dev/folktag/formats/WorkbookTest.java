package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.folktag.core.Document;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
  /**
   * It has a sheet of notes, a hidden table, a title, gaps, formulas and dates counted from 1904.
   */
  private static final String POSTS = "posts.xlsx";

  @Test
  void read_workbook_givesTheValuesOfItsOneVisibleTable() throws IOException {
    assertThat(Inputs.read(bytes(POSTS)))
        .extracting(Document::id, d -> d.text().lines().toList(), Document::tags, Document::date)
        .containsExactly(
            tuple(
                "1",
                List.of("Keep \"seven\",", "days"),
                List.of("linux", "web servers"),
                at("2024-02-01T09:30:00Z")),
            tuple("12345678901", List.of("Simmer"), List.of("004"), at("2024-03-02T00:00:00Z")),
            tuple("3", List.of("Seats"), List.of(), Optional.empty()),
            tuple("4", List.of("Old"), List.of("1.1"), Optional.empty()));
  }

  @Test
  void read_badRow_isNamedAsTheSheetNumbersIt() throws IOException {
    InputStream in = new ByteArrayInputStream(bytes(POSTS));
    ReadOptions options = ReadOptions.defaults().withColumns(Field.WEIGHT, "title");

    assertThatThrownBy(() -> CorpusFiles.read(in, "in", options).forEach(document -> {}))
        .hasMessageStartingWith("in, sheet \"Posts\", row 4: weight");
  }

  @Test
  void read_twoTables_isRefused() {
    assertThatThrownBy(() -> Inputs.read(bytes("two-tables.xlsx")))
        .hasMessageContaining("sheets \"Train\", \"Test\"");
  }

  @Test
  void read_cutOff_isRefused() {
    assertThatThrownBy(() -> Inputs.read(Arrays.copyOf(bytes(POSTS), 3000)))
        .hasMessageContaining("cut-off");
  }

  @Test
  void read_partOverTheLimit_isRefused() throws IOException {
    byte[] zip = bytes(POSTS);
    int sizeField = new String(zip, ISO_8859_1).indexOf("PK\1\2") + 24;
    ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(sizeField, 500_000_001);

    assertThatThrownBy(() -> Inputs.read(zip)).hasMessageContaining("limit of 500,000,000 bytes");
  }

  @ParameterizedTest
  @CsvSource({
    "5041523115042c0a, a Parquet file",
    "504b03041400612c62, a ZIP archive",
    "d0cf11e0a1b11ae1, .xls",
    "255044462d312e340a, a PDF file",
    "377abcaf271c, a 7-Zip archive",
    "c3002c0102, binary file of no known kind"
  })
  void read_otherBinaryFile_isNamed(String hex, String kind) {
    assertThatThrownBy(() -> Inputs.read(HexFormat.of().parseHex(hex))).hasMessageContaining(kind);
  }

  private static Optional<Instant> at(String time) {
    return Optional.of(Instant.parse(time));
  }

  private static byte[] bytes(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(WorkbookTest.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    }
  }
}
