package dev.folktag.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RememberedTokensTest {
  private final TextSettings settings = TextSettings.fromBytes(TextFeatures.standard().state());
  private final Tokens remembered = LuceneTokens.ofProse(settings);
  private final Tokens plain = LuceneTokens.stems(settings);

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            " ",
            " ",
            " ",
            "\n",
            "\t",
            ".",
            ",",
            "-",
            "'s",
            "+",
            "#",
            ":",
            "@",
            "C",
            "net",
            "IT",
            "the",
            "running",
            "internationalisation",
            "a/b/c/d/e/f/g",
            "1939",
            "é",
            "東京",
            "한국",
            "😀")
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 2000)
  void tokens_metOrNot_areThoseOfTheWholeTextAnalysedAtOnce(@ForAll("texts") String text) {
    List<String> expected = tokens(plain, text);

    assertThat(tokens(remembered, text)).isEqualTo(expected);
    assertThat(tokens(remembered, text)).isEqualTo(expected);
  }

  private static List<String> tokens(Tokens analysis, String text) {
    List<String> tokens = new ArrayList<>();
    for (analysis.start(text); analysis.next(); ) {
      tokens.add(analysis.current().toString());
    }
    return tokens;
  }
}
