package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HugeDocumentTest {
  private static final int BYTES = 50_000_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.jsonl | {"text":"                                      | x
          a.json  | [{"text":"                                     | 東京の天気
          a.csv   | text,tags/"                                    | `some words `
          a.csv   | text,tags/"                                    | a line/
          a.txt   | `__label__x `                                  | 東京の天気
          a.svm   | `0 `                                           | `1:1 `
          a.arff  | @relation 'r: -C 1'/@attribute x {0,1}/@attribute t string/@data/1,' | x
          a.rss   | <rss version="2.0"><channel><item><description> | `some words `
          a.xml   | <posts><post href="                            | x
          a.html  | <!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="x"> | `some words `
          """)
  void read_fiftyMegabyteDocument_isRefusedBeforeItsEnd(String name, String start, String piece) {
    byte[] unit = piece.replace('/', '\n').getBytes(UTF_8);
    byte[] body = new byte[BYTES];
    System.arraycopy(unit, 0, body, 0, unit.length);
    for (int done = unit.length; done < BYTES; done *= 2) {
      System.arraycopy(body, 0, body, done, Math.min(done, BYTES - done));
    }
    ByteArrayInputStream rest = new ByteArrayInputStream(body);
    ByteArrayInputStream head = new ByteArrayInputStream(start.replace('/', '\n').getBytes(UTF_8));

    assertThatThrownBy(() -> CorpusFiles.read(new SequenceInputStream(head, rest), name).toList())
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith(name)
        .hasMessageContaining(",000");
    assertThat(rest.available()).isGreaterThan(BYTES / 3);
  }
}
