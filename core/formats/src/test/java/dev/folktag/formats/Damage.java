package dev.folktag.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import java.util.List;
import java.util.Random;

/** Damages a good input at random. */
final class Damage {
  private static final List<String> PIECES =
      List.of(
          "",
          "",
          " ",
          "\n",
          "\r",
          "\t",
          ",",
          ":",
          "{",
          "}",
          "'",
          "\"",
          "''",
          "\\",
          "%",
          "#",
          "?",
          "-",
          ".",
          "e",
          "0",
          "7",
          "NaN",
          "1e99",
          "2147483648",
          "99999999999999999999",
          "\0",
          "猫");

  private Damage() {}

  static void assertReadOrRefused(String good, Format format, long seed) {
    ReadOptions options = ReadOptions.defaults().withFormat(format);
    assertThat(Inputs.read(good, options)).isNotEmpty();
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(good);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
    }
    try {
      Inputs.read(text.toString(), options);
    } catch (FolktagException e) {
      assertThat(e.getMessage())
          .matches("(?s)in(, line \\d+)?: .+")
          .doesNotContain("Exception", "null");
    }
  }
}
