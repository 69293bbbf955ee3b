package dev.folktag.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredAnalysisTest {
  private final TextFeatures standard = TextFeatures.standard();

  /** Fails if a new Lucene, or a change to the probes, would lock stored models out. */
  @ParameterizedTest
  @MethodSource("dev.folktag.text.LanguagesTest#all")
  void restore_version1_isSavedAgainAsItWas(String language) {
    assertThat(standard.restore(version1(language)).state()).isEqualTo(version1(language));
  }

  @Test
  void restore_version1_keepsItsAnalysisUntilItIsRebuilt() {
    TextFeatures stored = standard.restore(version1("en"));
    String text = "pwd=hunter2 q7x9k2m4z8w1vbnr a%20b ทำ";

    assertThat(stored.words(text))
        .containsExactly("pwd", "hunter2", "q7x9k2m4z8w1vbnr", "20b", "ท\u0E4D\u0E32");
    assertThat(stored.toBuilder().build().words(text)).containsExactly("pwd", "b", "ทำ");
  }

  @Test
  void restore_analysisThatHasChanged_saysSo() {
    byte[] state = TextFeatures.builder().language("fa").build().state();
    ByteBuffer.wrap(state).putInt(12, 0x9de0b12e); // What Lucene 10.3.1 gives.

    assertThatThrownBy(() -> standard.restore(state))
        .isInstanceOf(FolktagException.class)
        .hasMessageContainingAll("\"fa\" has changed", "Lucene 9.", "train it again");
  }

  private static byte[] version1(String language) {
    return ByteBuffer.allocate(12 + language.length())
        .put(new byte[] {1, 1, 1, 1, 1, 1, 1, 0})
        .putInt(300)
        .put(language.getBytes(US_ASCII))
        .array();
  }
}
