package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonLinesTest {
  @Test
  void read_everyField_reachesTheDocument() {
    String line =
        """
        {"id": 12, "title": "T", "text": "a\\nb", "tags": ["new york", "a,b", 2024, null], \
        "extra": {"id": "no", "tags": [1]}, "url": "u", "links": ["l"], "author": "A", \
        "site": "S", "date": "2024-03-31T09:30:00Z", "vector": {"2": 2, "0": 0.5}}\
        """;

    assertThat(read(line))
        .containsExactly(
            Document.builder("12")
                .title("T")
                .text("a\nb")
                .tags("new york", "a,b", "2024")
                .url("u")
                .links(List.of("l"))
                .author("A")
                .site("S")
                .date(Instant.parse("2024-03-31T09:30:00Z"))
                .vector(SparseVector.dense(0.5f, 0, 2))
                .build());
  }

  @Test
  void read_noId_usesTheRowNumber() {
    assertThat(read("{}\n\n{\"id\":\"x\"}\n{\"id\":null,\"tags\":null,\"date\":\"\"}"))
        .extracting(Document::id)
        .containsExactly("0", "x", "2");
  }

  @Test
  void read_denseVector_numbersItsValues() {
    assertThat(read("{\"vector\":[0, 1.5]}").get(0).vector())
        .contains(SparseVector.of(new int[] {1}, new float[] {1.5f}));
  }

  @ParameterizedTest
  @CsvSource({
    "2024-03-31, 2024-03-31T00:00:00Z",
    "2024-03-31 09:30, 2024-03-31T09:30:00Z",
    "2024-03-31T09:30:00.25, 2024-03-31T09:30:00.250Z",
    "2024-03-31T09:30:00+09:00, 2024-03-31T00:30:00Z",
    "2024-03-31 09:30:00 -0130, 2024-03-31T11:00:00Z",
    "2024-03-31 09:30:00+02, 2024-03-31T07:30:00Z"
  })
  void read_isoDate_givesItsInstant(String date, Instant expected) {
    assertThat(read("{\"date\":\"" + date + "\"}").get(0).date()).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {"text": "cut               | the line ends before its object does
          {"tags": ["a",              | the line ends before its object does
          {"text" "a"}                | not valid JSON at column 9
          {"text": NaN}               | 'NaN'
          {"tags": ["a"}              | expected ']'
          {"text": "a", "text": "b"}  | Duplicate field 'text'
          {} {}                       | more follows the object
          ["a"]                       | each line must be a JSON object, not an array
          {"text": {"en": "a"}}       | "text" must be a string, not an object
          {"tags": "a,b;c"}           | set ReadOptions.withTagSeparator
          {"tags": [{"code": "a"}]}   | such as "tags.code"
          {"vector": 3}               | "vector" must be like
          {"vector": ["1"]}           | must be a number, not "1"
          {"vector": {"cat": 1}}      | a feature must be a whole number
          {"vector": [1e99]}          | feature 0 must have a finite value
          """)
  void read_badLine_givesFileLineAndCause(String line, String cause) {
    assertThatThrownBy(() -> read("{}\n\n" + line + "\n{}\n"))
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith("in, line 3: ")
        .hasMessageContaining(cause)
        .hasMessageNotContainingAny("`", "Source");
  }

  @Property(seed = "1")
  void write_anyDocument_readsBackTheSame(
      @ForAll @Size(6) List<String> strings,
      @ForAll @Size(max = 3) List<String> tags,
      @ForAll @Size(max = 3) List<String> links,
      @ForAll int second,
      @ForAll float value)
      throws IOException {
    Document full =
        Document.builder(strings.get(0))
            .title(strings.get(1))
            .text(strings.get(2) + "\r\n😀")
            .url(strings.get(3))
            .author(strings.get(4))
            .site(strings.get(5))
            .tags(tags)
            .links(links)
            .date(Instant.ofEpochSecond(second))
            .vector(SparseVector.dense(0, value, 1 / 3f))
            .build();
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    CorpusFiles.writeJsonLines(Corpus.of(full, Document.of("")), out);

    assertThat(read(out.toByteArray())).containsExactly(full, Document.of(""));
  }
}
