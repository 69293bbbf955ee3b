package dev.folktag.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecipesTest {
  private static final String SAMPLE = Sample.FILE.toString();
  private static final String UNTAGGED = "Package: go\nDescription: board game\nSection: games\n";
  private static final String CHESS =
      """
      Package: chess
      Source: boards (1.0)
      Depends: libboard (>= 1:2.0)
      Description: board game of kings
      Tag: game::board,
       role::program
      Section: games
      """;

  private final InputStream standardIn = System.in;
  private final PrintStream standardOut = System.out;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  @BeforeEach
  void capture() {
    System.setOut(new PrintStream(out, true, UTF_8));
  }

  @AfterEach
  void restore() {
    System.setIn(standardIn);
    System.setOut(standardOut);
  }

  private List<String> printed() {
    return out.toString(UTF_8).lines().toList();
  }

  private static void pipe(String... stanzas) {
    System.setIn(new ByteArrayInputStream(String.join("\n", stanzas).getBytes(UTF_8)));
  }

  @Test
  void autoTagging_sample_givesFewerTagsAndMoreOfThemRight() {
    AutoTagging.main(new String[] {SAMPLE});

    double[] suggesting = numbers(printed().get(0));
    double[] automatic = numbers(printed().get(1));
    assertThat(automatic[1]).isBetween(20.0, suggesting[1] - 1);
    assertThat(automatic[0] / automatic[1])
        .isGreaterThan(0.9)
        .isGreaterThan(suggesting[0] / suggesting[1]);
  }

  private static double[] numbers(String line) {
    return new Scanner(line).findAll("\\d+").mapToDouble(n -> Long.parseLong(n.group())).toArray();
  }

  @Test
  void customFeatures_misspeltText_isTaggedOnlyByCharacters(@TempDir Path folder)
      throws IOException {
    CustomFeatures.main(
        new String[] {SAMPLE, folder.resolve("tags.model").toString(), "postgress databse"});

    assertThat(printed().get(0)).isEqualTo("words: []");
    assertThat(printed().get(1)).contains("databases");
  }

  @Test
  void ownTaxonomy_sample_keepsTheTreeAndTheOtherTags() {
    OwnTaxonomy.main(new String[] {SAMPLE, "A lentil soup with carrots"});

    assertThat(printed())
        .containsSubsequence("[at home]", "  [cooking]", "    soup")
        .contains("linux");
    assertThat(printed()).last().asString().contains("cooking", "soup").doesNotContain("home");
  }

  /** The hull's corners are (0, ½) and (¼, 1), which leaves out a triangle of 1/16. */
  @Test
  void convexHull_eachCost_picksAnotherClassifier() {
    ConvexHull.main(new String[0]);

    assertThat(printed())
        .containsExactly(
            "area under the hull: 0.9375",
            "if a false alarm costs five misses: rules at 8.0 or more",
            "if a miss costs five false alarms: network at 0.5 or more");
  }

  @Test
  void partitioning_twoGroups_cutsTheTwoLightestEdges() {
    Partitioning.main(new String[0]);

    assertThat(printed())
        .containsExactlyInAnyOrder(
            "[web, search, cache]", "[billing, ledger, mail]", "calls between machines: 15");
  }

  @Test
  void debianTags_fewStanzas_tagsTheUntaggedPackage() {
    pipe(
        CHESS,
        "Package: draughts\nDescription: board game for two\nTag: game::board, role::program\n",
        UNTAGGED,
        "Package: libzip1\nDescription: shared library for archives\nTag: role::shared-lib\n",
        "Package: libpng1\nDescription: shared library for images\nTag: role::shared-lib\n");

    DebianTags.main(new String[0]);

    assertThat(printed()).startsWith("learned 3 tags from 4 packages").contains("go: board game");
    assertThat(printed()).last().asString().contains("game::board").doesNotContain("shared-lib");
  }

  @Test
  void debianTags_foldedField_isReadWhole() {
    Document chess = DebianTags.parse(CHESS);

    assertThat(chess.tags()).containsExactly("game::board", "role::program");
    assertThat(chess.text().strip()).isEqualTo("chess games libboard");
    assertThat(chess.site()).isEqualTo("boards");
  }

  @Test
  void debianTags_noTags_saysWhatToDo() {
    pipe(UNTAGGED);

    assertThatThrownBy(() -> DebianTags.main(new String[0]))
        .hasMessageContainingAll("no package has a Tag field", "apt-get update");
  }
}
