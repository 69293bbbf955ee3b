package dev.folktag.core.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TagNamesTest {
  /** The answers are Python's: {@code unicodedata.normalize("NFKC", name.casefold())}. */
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
    "ǅungla, džungla",
    "ﬁle, file",
    "ſ, s",
    "µm, μm",
    "ŉ, ʼn",
    "ᾼ, αι",
    "ΐ, ΐ",
    "ǰ, ǰ",
    "և, եւ",
    "𐐀, 𐐨",
    "ＡＢ, ab",
    "Ⅷ, viii",
    "日本語, 日本語",
  })
  void key_hardCase_isUnicodeCaseFolding(String name, String key) {
    assertThat(TagNames.key(name)).isEqualTo(key);
  }

  @ParameterizedTest
  @CsvSource({
    "web dev, ｗｅｂ　ｄｅｖ",
    "web dev, web\u00A0dev",
    "web dev, web \u200B\tdev",
    "web dev, web  dev",
    "webdev, web\u00ADdev",
    "webdev, \u200Bweb\u2060dev\u200E",
    "café, cafe\u200D\u0301",
    "ガイド, ｶﾞｲﾄﾞ",
    "e-mail, e\u2011mail",
    "men's, men’s",
    "❤, ❤\uFE0F"
  })
  void key_lookalikes_areOneTagUnlessExact(String plain, String other) {
    assertThat(TagNames.key(other)).isEqualTo(plain);
    assertThat(TagNames.identity(true).apply(other)).isEqualTo(other);
  }

  @Test
  void key_namesThatLookDifferent_stayApart() {
    List<String> names =
        List.of("10²", "102", "xⁿ", "xn", "a b", "ab", flag("gbeng"), flag("gbsct"));
    assertThat(names.stream().map(TagNames::key)).doesNotHaveDuplicates();
  }

  @Test
  void isBlank_anyCharacter_isWhetherItsKeyIsEmpty() {
    assertThat(IntStream.range(0, 0x20000).mapToObj(Character::toString))
        .filteredOn(name -> TagNames.isBlank(name) != TagNames.key(name).isEmpty())
        .isEmpty();
  }

  @Test
  void tags_onlyInvisibleCharacters_areNoTags() {
    assertThat(Document.builder("").tags("\u200B", "\u00AD \u3164", "a").build().tags())
        .containsExactly("a");
  }

  @Test
  void identity_modelWithLookalikesOrABlankTag_keepsThemApart() {
    assertThat(TagNames.identity(false, List.of("go", "c")).apply("Ｇｏ")).isEqualTo("go");
    assertThat(TagNames.identity(false, List.of("go", "ｇｏ")).apply("Ｇｏ")).isEqualTo("ｇｏ");
    assertThat(TagNames.identity(false, List.of("\u200B")).apply("\u200B")).isNotEmpty();
  }

  @Test
  void clean_endlessMarks_areNeitherSortedNorLost() {
    String name = "a" + "\u0345\u0334".repeat(100);
    assertThat(TagNames.clean(name)).isEqualTo(name);
    assertThat(TagNames.key("a" + "\uFF9E\u00AD\u0334".repeat(100))).hasSize(31);
  }

  private static String flag(String region) {
    StringBuilder flag = new StringBuilder("🏴");
    (region + (char) 0x7F).chars().forEach(c -> flag.appendCodePoint(0xE0000 + c));
    return flag.toString();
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
