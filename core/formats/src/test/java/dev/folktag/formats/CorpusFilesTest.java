package dev.folktag.formats;

import static dev.folktag.formats.Inputs.gzip;
import static dev.folktag.formats.Inputs.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusFilesTest {
  private static final String TWO = "{\"text\":\"café\"}\n{\"text\":\"tea\"}\n";

  @TempDir Path folder;

  @Test
  void open_gzipUnderAnyName_readsTwice() throws IOException {
    Corpus corpus = CorpusFiles.open(Files.write(folder.resolve("export"), gzip(TWO)));

    assertThat(corpus.toList()).extracting(Document::text).containsExactly("café", "tea");
    assertThat(corpus.toList()).isEqualTo(read(TWO));
  }

  @Test
  void open_missingFile_failsAtOnce() {
    assertThatThrownBy(() -> CorpusFiles.open(folder.resolve("absent")))
        .isInstanceOf(UncheckedIOException.class)
        .hasCauseInstanceOf(NoSuchFileException.class);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void open_notARegularFile_refusesASecondPass() {
    Corpus corpus = CorpusFiles.open(Path.of("/dev/null"));

    assertThat(corpus.toList()).isEmpty();
    assertThatThrownBy(corpus::toList).hasMessageContaining("only once");
  }

  @Test
  void open_nameGivesTheFormat_explainsTheFirstLineInItsTerms() throws IOException {
    Path file = Files.writeString(folder.resolve("posts.JSONL"), "12\n");

    assertThatThrownBy(CorpusFiles.open(file)::toList)
        .isInstanceOf(FolktagException.class)
        .hasMessage(file + ", line 1: each line must be a JSON object, not 12");
  }

  @Test
  void read_unknownFormat_namesTheOption() {
    assertThatThrownBy(() -> read("\nDear reader\n"))
        .hasMessageContainingAll("ReadOptions.withFormat", "\"Dear reader\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "\n \r\n"})
  void read_nothingButPadding_isEmpty(String text) {
    assertThat(read(text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {TWO, "2 3 2\n0 1:1\n 2:1\n", "0,1 1:1\n1\n"})
  void read_bomBlankLinesAndLineEndings_changeNothing(String clean) {
    assertThat(read(clean))
        .hasSize(2)
        .isEqualTo(read("\uFEFF" + clean))
        .isEqualTo(read(clean.replace("\n", "\r\n")))
        .isEqualTo(read(clean.replace("\n", "\r")))
        .isEqualTo(read("\n" + clean.replace("\n", "\n\n \t\n")))
        .isEqualTo(read(clean.strip()));
  }

  @Test
  void read_invalidUtf8_namesItsOwnLine() {
    byte[] latin1 = ("{}\r\n".repeat(500) + TWO).getBytes(ISO_8859_1);

    assertThatThrownBy(() -> read(latin1)).hasMessageStartingWith("in, line 501: not valid UTF-8");
  }

  @Test
  void read_everyTruncationOfGzip_fails() throws IOException {
    byte[] whole = gzip(TWO);
    for (int length = 1; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> read(cut))
          .isInstanceOf(FolktagException.class)
          .hasMessageContaining("cut off");
    }
  }

  @Test
  void read_wrongGzipChecksum_fails() throws IOException {
    byte[] bytes = gzip(TWO);
    bytes[bytes.length - 6] ^= 1;

    assertThatThrownBy(() -> read(bytes)).hasMessageContaining("damaged");
  }

  @Test
  void read_gzipMembersThatArriveApart_readsAll() throws IOException {
    InputStream in =
        new SequenceInputStream(
            new ByteArrayInputStream(gzip(TWO)), new ByteArrayInputStream(gzip(TWO)));

    assertThat(CorpusFiles.read(in, "in")).hasSize(4);
  }

  @Test
  void read_oneLineHasArrived_deliversItWithoutReadingOn() {
    ByteArrayInputStream later = new ByteArrayInputStream(TWO.getBytes(UTF_8));
    InputStream in =
        new SequenceInputStream(new ByteArrayInputStream("{\"id\":7}\n".getBytes(UTF_8)), later);

    Iterator<Document> documents = CorpusFiles.read(in, "in").iterator();

    assertThat(documents.next().id()).isEqualTo("7");
    assertThat(later.available()).isEqualTo(TWO.getBytes(UTF_8).length);
  }

  @Test
  void read_lineOverTheLimit_isRefused() {
    assertThatThrownBy(() -> read("{}" + " ".repeat(8_000_000)))
        .hasMessage("in, line 1: longer than the limit of 8,000,000 characters");
  }

  @Test
  void writeJsonLines_nameEndsInGz_compresses() throws IOException {
    Path file = folder.resolve("out.jsonl.gz");

    CorpusFiles.writeJsonLines(Corpus.of(read(TWO)), file);

    assertThat(Files.readAllBytes(file)).startsWith(0x1F, 0x8B);
    assertThat(CorpusFiles.open(file).toList()).isEqualTo(read(TWO));
  }
}
