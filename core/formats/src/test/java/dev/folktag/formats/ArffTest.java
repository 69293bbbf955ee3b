package dev.folktag.formats;

import static dev.folktag.formats.Inputs.gzip;
import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArffTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();
  private static final String ATTRIBUTES =
      """
      @attribute size numeric
      @attribute colour {red, 'sky blue'}
      @attribute 'new york' {0,1}
      @attribute "a,b" {0,1}
      @data
      """;
  private static final String ROWS = "2.5,red,1,0\n0,'sky blue',1,1\n?,?,?,0\n";
  private static final String MEKA = "@relation 'trips: -C -2'\n" + ATTRIBUTES;
  private static final String MULAN = "@relation trips\n" + ATTRIBUTES + ROWS;
  private static final String LABELS =
      "<labels xmlns='urn:labels'><label name='a,b'><label name='new york'/></label></labels>";
  private static final List<Document> TRIPS =
      List.of(
          row("0", List.of("new york"), 2.5f, 1),
          row("1", List.of("new york", "a,b"), 0, 0, 1),
          row("2", List.of()));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        ROWS,
        "{0 2.5, 2 1}\n{2 1,3 1,1 'sky blue'}\n{0 ?,1 ?,2 ?}",
        "% note\n\n 2.5 , \"red\"\t1,0 % note\n{1 'sky blue',2 1,3 1}\n\n?,?,0,0,\n"
      })
  void read_denseOrSparseRows_giveTheSameCorpus(String rows) throws IOException {
    assertThat(read(MEKA + rows)).isEqualTo(TRIPS);
    assertThat(read(gzip("\uFEFF% mine\r\n" + (MEKA + rows).replace("\n", "\r\n"))))
        .isEqualTo(TRIPS);
  }

  @Test
  void read_optionOfAWekaFilter_isNotMekasCount() {
    String rest =
        "'\n@attribute windy {0,1}\n@attribute f real\n@attribute class {a,b}\n@data\n1,3,a";
    String filter = "-weka.filters.unsupervised.instance.RemoveWithValues -S 0.0 -C 2";

    assertThat(read("@relation 'x" + filter + rest).get(0).tags()).containsExactly("a");
    assertThat(read("@relation 'x: -C 1" + filter + rest).get(0).tags()).containsExactly("windy");
    assertThat(read("@relation 'x" + filter + ": -C 1" + rest).get(0).tags())
        .containsExactly("windy");
  }

  @Test
  void read_capitalsUnderATurkishLocale_areUnderstood() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(
              read("@RELATION x: -C 1\n@ATTRIBUTE I {NO,YES}\n@ATTRIBUTE n INTEGER\n@DATA\nYES,3"))
          .containsExactly(row("0", List.of("I"), 3));
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void read_sparseRowOmitsANominal_meansItsFirstValue() {
    String header =
        "@relation '-C 2'\n@attribute a {1,0}\n@attribute b {lo,hi}\n@attribute n real\n@data\n";

    assertThat(read(header + "{}\n{0 0,1 hi}"))
        .containsExactly(row("0", List.of("a", "b=lo")), row("1", List.of("b=hi")));
  }

  @Test
  void read_stringsAndAClass_giveTextAndItsTag() {
    String file =
        """
        @relation mail
        @attribute ID string
        @attribute Title string
        @attribute message string
        @attribute sent date 'yyyy-MM-dd'
        @attribute @@class@@ {ham,spam}
        @data
        m1,'?','It\\'s 50%\\noff, {now}',2024-03-31,spam
        """;

    assertThat(read(file))
        .containsExactly(
            Document.builder("m1")
                .title("?")
                .text("It's 50%\noff, {now}")
                .date(Instant.parse("2024-03-31T00:00:00Z"))
                .tags("spam")
                .build());
  }

  @Test
  void read_textAndFeatures_asksWhichToUse() {
    String file =
        "@relation '-C 1'\n@attribute a {0,1}\n@attribute n real\n@attribute note string\n@data\n1,2,hi";

    assertThatThrownBy(() -> read(file))
        .hasMessageContainingAll(
            "\"note\"", "ReadOptions.withColumns(TEXT)", "ReadOptions.withColumns(ID)");
    assertThat(read(file, DEFAULTS.withColumns(Field.TEXT, "NOTE")))
        .containsExactly(Document.builder("0").text("hi").tags("a").build());
    assertThat(read(file, DEFAULTS.withColumns(Field.ID, "note")))
        .containsExactly(row("hi", List.of("a"), 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"my-trips.arff", "my-trips-test.arff", "my-trips_fold1-train.ARFF.gz"})
  void open_labelsFileBesideIt_isFound(String name) throws IOException {
    Files.writeString(folder.resolve("my.xml"), "<other/>");
    Files.writeString(folder.resolve("my-trips.xml"), LABELS);

    try (Stream<Document> documents =
        CorpusFiles.open(Files.write(folder.resolve(name), gzip(MULAN))).documents()) {
      assertThat(documents).containsExactlyElementsOf(TRIPS);
    }
  }

  @Test
  void read_labelsUnmarked_listsTheAttributesAndTheOptionsThatSettleIt() throws IOException {
    assertThatThrownBy(() -> read(MULAN))
        .hasMessageContainingAll(
            "ReadOptions.withLabelsFile", "ReadOptions.withColumns(TAGS)", "\"size\", \"colour\"");
    assertThat(read(MULAN, withLabels(LABELS))).isEqualTo(TRIPS);
    assertThat(read(MULAN, DEFAULTS.withColumns(Field.TAGS, "New York", "a,b"))).isEqualTo(TRIPS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <labels><label name="paris"/></labels> | "paris", which is not an attribute
          <labels><label name="a,b"/>            | labels.xml, line 1: not a valid labels file
          <labels><label/></labels>              | has no name
          <labels/>                              | lists no <label>
          <?xml version="1.0" encoding="x"?><a/> | not a valid labels file
          """)
  void read_badLabelsFile_saysWhy(String xml, String cause) throws IOException {
    ReadOptions options = withLabels(xml);

    assertThatThrownBy(() -> read(MULAN, options))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void read_labelsFileWithAnExternalEntity_isRefused() throws IOException {
    Path entity = Files.writeString(folder.resolve("entity"), "<label name='a,b'/>");
    ReadOptions options =
        withLabels(
            "<!DOCTYPE labels [<!ENTITY e SYSTEM '" + entity.toUri() + "'>]><labels>&e;</labels>");

    assertThatThrownBy(() -> read(MULAN, options))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("DOCTYPE");
  }

  @Test
  void read_labelsFileNestedTooDeeply_isRefused() throws IOException {
    ReadOptions options =
        withLabels("<a>".repeat(Limits.NESTING) + LABELS + "</a>".repeat(Limits.NESTING));

    assertThatThrownBy(() -> read(MULAN, options)).hasMessageContaining("maxElementDepth");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1,red,1         | expected 4 values, not 3
          1,red,1,0,1     | expected the row to end
          1,,1,0          | expected a value
          x,red,1,0       | "size" must be a number, not "x"
          1e99,red,1,0    | "size" must be a finite number
          1,green,1,0     | "colour" must be one of the values
          1,red,2,0       | "new york" must be one of the values
          1,'red,1,0      | the quote before "red,1,0" is not closed
          {0 1,2 1        | expected an attribute's position or }, but the line ends
          {4 1}           | attribute 4 is out of range
          {2 1,2 0}       | attribute 2 is given twice
          1,red,1,0,{3}   | a row cannot have a {weight}
          """)
  void read_badRow_stopsOrIsSkipped(String row, String cause) {
    String file = MEKA + row + "\n{0 4}";
    List<FolktagException> skipped = new ArrayList<>();

    assertThatThrownBy(() -> read(file)).hasMessageStartingWith("in, line 7: " + cause);
    assertThat(read(file, DEFAULTS.withBadRecordsSkipped(skipped::add)))
        .containsExactly(row("1", List.of(), 4, 1));
    assertThat(skipped).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @relation x -C 2000000000;@attribute a real;@data | only 1 attributes
          @relation x;@attribute a relational;@data         | line 2: "a" must be numeric
          @relation x;@attribute a {0,1;@data               | line 2: expected a value of "a"
          @relation x;@attribute a real                     | ends before @data
          @relation x;1,2                                   | line 2: expected @relation
          @relation x -C 1;@attribute a real;@data;0.5      | line 4: "a" must be 0 or 1
          """)
  void read_badDeclarations_sayWhy(String lines, String cause) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n')))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining(cause);
  }

  private ReadOptions withLabels(String xml) throws IOException {
    return DEFAULTS.withLabelsFile(Files.writeString(folder.resolve("labels.xml"), xml));
  }

  private static Document row(String id, List<String> tags, float... values) {
    return Document.builder(id).tags(tags).vector(SparseVector.dense(values)).build();
  }
}
