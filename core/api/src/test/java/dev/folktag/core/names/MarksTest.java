package dev.folktag.core.names;

import static java.text.Normalizer.Form.NFKD;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarksTest {
  @Test
  void capped_anyCharacterThatNormalisingSorts_keepsThirty() {
    List<String> sorted =
        IntStream.range(0, 0x20000)
            .mapToObj(Character::toString)
            .filter(MarksTest::isSorted)
            .toList();

    assertThat(sorted).hasSizeGreaterThan(800);
    for (String mark : sorted) {
      String before = "a".repeat(mark.codePointAt(0) % 40);
      assertThat(Marks.capped(before + mark.repeat(31) + "b" + mark))
          .isEqualTo(before + mark.repeat(30) + "b" + mark);
    }
  }

  /** U+0345 sorts after every other mark, so any that follows it changes places with it. */
  private static boolean isSorted(String character) {
    return !Normalizer.normalize("\u0345" + character, NFKD).startsWith("\u0345");
  }
}
