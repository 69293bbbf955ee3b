package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.folksonomy.Thresholds;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();
  private static final String CLEAN = "id,text,tags\n1,\"two\nlines\",new york|a\n2,café,b\n";
  private static final String VOTES =
      """
      user,resource,tag,time
      u1,7,"a,b",2024-02-01
      u2,7,"A,B",2024-01-01
      u2,7,rare,2024-03-01
      u1,https://example.org/,web,
      u1,gone,web,
      """;

  @TempDir Path folder;

  static List<String> variants() {
    return List.of(
        CLEAN,
        "\uFEFF" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.strip(),
        "\n" + CLEAN.replace("\n2", "\n\n,,\n2") + "\n\n",
        CLEAN.replace(',', ';'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(",", " , ").replace("|", " | "),
        "Posts, by date\nAuthor,unknown\n\n" + CLEAN,
        CLEAN.replace("id,text,tags", "ID,Body,KEYWORDS"),
        CLEAN.replace("\n2", "\n\uFEFFid,text,tags\n2"));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void read_sameTableSavedAnotherWay_givesTheSameDocuments(String table) {
    assertThat(read(table))
        .containsExactly(
            Document.builder("1").text("two\nlines").tags("new york", "a").build(),
            Document.builder("2").text("café").tags("b").build());
  }

  @Property(seed = "1", tries = 200)
  void read_anyQuotedText_survives(@ForAll @Chars({'a', '"', ',', '\t', '\n', ' '}) String text) {
    String table = "text,tags\n\"" + text.replace("\"", "\"\"") + "\",x\nlast,y";

    assertThat(read(table)).extracting(Document::text).containsExactly(text, "last");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"['new york', 'a,b']", "[\"\"new york\"\",\"\"a,b\"\"]", "<new york><a,b>"})
  void read_listInACell_keepsItsItemsWhole(String cell) {
    assertThat(read("text,tags\nx,\"" + cell + '"').get(0).tags())
        .containsExactly("new york", "a,b");
  }

  @Test
  void read_twoSeparators_asksWhichAndThenKeepsTheOther() {
    String table = "text,tags\nx,\"a,b|new york\"";

    assertThatThrownBy(() -> read(table))
        .hasMessageContainingAll("line 2", "ReadOptions.withTagSeparator");
    assertThat(read(table, DEFAULTS.withTagSeparator("|")).get(0).tags())
        .containsExactly("a,b", "new york");
  }

  @Test
  void read_markOrReturnAmongTags_staysOutOfTheirNames() {
    assertThat(read("text,tags\r\nx,\"\uFEFFa\rb\"\r\n").get(0).tags()).containsExactly("a", "b");
  }

  @Test
  void read_tabsWithoutQuoting_keepsTheQuotes() {
    assertThat(read("title\ttags\n\"Big\" band\ta\n\"open\tb\nplain\tc\n"))
        .extracting(Document::title)
        .containsExactly("\"Big\" band", "\"open", "plain");
  }

  @Test
  void read_namedColumns_replaceTheUsualOnes() {
    ReadOptions options =
        DEFAULTS
            .withColumns(Field.TEXT, "first note", "Second")
            .withColumns(Field.TAGS, "queue")
            .withColumns(Field.DATE, "");

    assertThat(read("Second,First_Note,Queue,tags,time\nb,a,q,t,5 min", options))
        .containsExactly(Document.builder("0").text("a\n\nb").tags("q").build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          text,tags/a,b/a,b,c   ~ line 3: the header has 2 columns, but this row has 3
          text,tags/a,b/a       ~ line 3: the header has 2 columns, but this row has 1
          text,tags/"a,b/c,d    ~ line 2: a quoted cell must end with a quote
          text,label/a,"b,c"    ~ line 2: the label "b,c" may be one tag or several
          Msg,Queue/a,b         ~ the columns are "Msg", "Queue"; add a header
          Msg,tags/a,b          ~ no text was found; the columns are "Msg", "tags"
          user,film,tag/a,b,c   ~ ReadOptions.withColumns(RESOURCE)
          user,url,tag/,b,c     ~ line 2: an assignment's user must not be blank
          """)
  void read_badTable_givesTheCause(String table, String cause) {
    assertThatThrownBy(() -> read(table.replace('/', '\n')))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void read_namedColumnIsAbsent_listsTheColumns() {
    assertThatThrownBy(() -> read(CLEAN, DEFAULTS.withColumns(Field.TAGS, "topic")))
        .hasMessageEndingWith("no column \"topic\"; the columns are \"id\", \"text\", \"tags\"");
  }

  @Test
  void read_quoteNeverClosed_stopsAtTheLimit() {
    assertThatThrownBy(() -> read("text,tags\n\"" + "a,b\n".repeat(100_001)))
        .hasMessageContainingAll("line 2", "limit", "quote");
  }

  @Test
  void open_badRecordsSkipped_reportsEachOnceAndKeepsTheRest() throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "text,tags\n\"a,x\nb,y\nc\nd,z\n");
    List<String> errors = new ArrayList<>();
    Corpus corpus =
        CorpusFiles.open(file, DEFAULTS.withBadRecordsSkipped(e -> errors.add(e.getMessage())));

    assertThat(corpus.toList())
        .isEqualTo(corpus.toList())
        .map(Document::text)
        .containsExactly("b", "d");
    assertThat(errors)
        .satisfiesExactly(
            first -> assertThat(first).contains("line 2"),
            second -> assertThat(second).contains("line 4"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16LE"})
  void open_anotherEncoding_needsTheOption(Charset encoding) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), CLEAN, encoding);

    assertThatThrownBy(CorpusFiles.open(file)::toList)
        .hasMessageContaining("ReadOptions.withEncoding");
    assertThat(CorpusFiles.open(file, DEFAULTS.withEncoding(encoding)).toList())
        .isEqualTo(read(CLEAN));
  }

  @Test
  void read_oneRowHasArrived_deliversItWithoutReadingOn() {
    ByteArrayInputStream later = new ByteArrayInputStream(new byte[] {'b'});
    InputStream in =
        new SequenceInputStream(new ByteArrayInputStream("text\na\n".getBytes(UTF_8)), later);

    assertThat(CorpusFiles.read(in, "in").iterator().next().text()).isEqualTo("a");
    assertThat(later.available()).isOne();
  }

  @Test
  void read_assignmentsUnderThresholds_keepsWhatUsersAgreeOn() {
    assertThat(read(VOTES, DEFAULTS.withThresholds(new Thresholds(2, 2, 1))))
        .containsExactly(
            Document.builder("7").tags("A,B").date(Instant.parse("2024-01-01T00:00:00Z")).build());
  }

  @Test
  void read_assignmentsWithDocuments_joinsByIdOrUrlAndCountsTheRest() {
    Corpus pages = Corpus.of(read("resource,name,url\n7,Seven,\n8,Eight,https://example.org/"));
    AtomicLong unmatched = new AtomicLong();

    assertThat(read(VOTES, DEFAULTS.withDocuments(pages, unmatched::set)))
        .map(document -> document.title() + document.tags())
        .containsExactly("Seven[A,B, rare]", "Eight[web]");
    assertThat(unmatched).hasValue(1);
  }
}
