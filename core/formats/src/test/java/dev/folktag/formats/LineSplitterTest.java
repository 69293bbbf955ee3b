package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LineSplitterTest {
  @Property(seed = "1")
  void next_inputInPiecesOfAnySize_agreesWithStringLines(
      @ForAll @Chars({'a', 'é', '\r', '\n'}) String text,
      @ForAll @IntRange(min = 1, max = 9) int piece)
      throws IOException {
    assertThat(split(text, piece)).isEqualTo(text.lines().toList());
  }

  @Test
  void next_linesLongerThanTheBuffer_areWhole() throws IOException {
    String line = "é".repeat(200_000);

    assertThat(split("a\n" + line + "\n" + line, 50_000)).containsExactly("a", line, line);
  }

  private static List<String> split(String text, int piece) throws IOException {
    InputStream in =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, piece));
          }
        };
    LineSplitter splitter = new LineSplitter(in);
    List<String> lines = new ArrayList<>();
    for (ByteBuffer line = splitter.next(); line != null; line = splitter.next()) {
      lines.add(UTF_8.decode(line).toString());
    }
    return lines;
  }
}
