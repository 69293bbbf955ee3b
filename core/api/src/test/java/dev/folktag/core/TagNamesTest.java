package dev.folktag.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TagNamesTest {
  /** The answers are Python's: {@code unicodedata.normalize("NFC", name.casefold())}. */
  @ParameterizedTest
  @CsvSource({
    "C++ Tips, c++ tips",
    "Straße, strasse",
    "STRAẞE, strasse",
    "ΟΔΟΣ, οδοσ",
    "οδος, οδοσ",
    "İstanbul, i̇stanbul",
    "ırmak, ırmak",
    "IRMAK, irmak",
    "ǅungla, ǆungla",
    "ﬁle, file",
    "ſ, s",
    "µm, μm",
    "ŉ, ʼn",
    "ᾼ, αι",
    "ΐ, ΐ",
    "ǰ, ǰ",
    "և, եւ",
    "𐐀, 𐐨",
    "ＡＢ, ａｂ",
    "Ⅷ, ⅷ",
    "日本語, 日本語",
  })
  void key_hardCase_isUnicodeCaseFolding(String name, String key) {
    assertThat(TagNames.key(name)).isEqualTo(key);
  }

  @Test
  void key_turkishLocale_foldsAsEverywhere() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(TagNames.key("LINUX")).isEqualTo("linux");
      assertThat(TagNames.key("LINÜX")).isEqualTo("linüx");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Property(seed = "1", tries = 500)
  void key_decomposedOrAlreadyAKey_isTheSame(
      @ForAll @Chars({'A', 'é', 'Å', 'ß', 'İ', 'ı', 'Σ', 'ΐ', 'ᾼ', 'が', '한', ' '}) String name) {
    String key = TagNames.key(name);
    assertThat(TagNames.key(Normalizer.normalize(name, Normalizer.Form.NFD))).isEqualTo(key);
    assertThat(TagNames.key(key)).isEqualTo(key);
  }

  @ParameterizedTest
  @ValueSource(ints = {' ', '\t', '\n', 0x85, 0xA0, 0x2007, 0x202F, 0x3000, 0xFEFF})
  void clean_paddingOfAnyKind_goesOnlyFromTheEnds(int codePoint) {
    String pad = Character.toString(codePoint);
    assertThat(TagNames.clean(pad + "A" + pad + "b" + pad)).isEqualTo("A" + pad + "b");
    assertThat(TagNames.clean(pad + pad)).isEmpty();
  }

  @Test
  void clean_decomposedName_isComposedAndKeepsItsCase() {
    assertThat(TagNames.clean("Cafe" + (char) 0x301)).isEqualTo("Café");
  }
}
