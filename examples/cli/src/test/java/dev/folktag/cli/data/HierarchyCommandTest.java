package dev.folktag.cli.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyCommandTest {
  private static final String CORPUS =
      """
      {"text": "kitten purrs", "tags": ["pet", "猫"]}
      {"text": "puppy barks", "tags": ["pet", "dog"]}
      {"text": "puppy digs", "tags": ["pet", "dog"]}
      {"text": "acorn falls", "tags": ["tree", "oak"]}
      {"text": "trunk grows", "tags": ["tree"]}
      """
          .repeat(8);

  @Test
  void hierarchy_modularity_printsNamedGroupsAndASummary() {
    assertThat(Run.withInput(CORPUS, "hierarchy", "-", "--method", "modularity"))
        .isEqualTo(
            new Run(
                0,
                "[pet, dog, 猫]\n  pet\n  dog\n  猫\n[tree, oak]\n  tree\n  oak\n",
                "Arranged 5 tags and 2 groups in 2 levels.\n"));
  }

  @Test
  void hierarchy_format_followsTheExtensionUnlessGiven(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("tree.dot");

    Run.withInput(CORPUS, "hierarchy", "-", "-o", file);
    assertThat(Files.readString(file)).startsWith("digraph");

    Run.withInput(CORPUS, "hierarchy", "-", "-o", file, "--format", "json");
    assertThat(Files.readString(file)).startsWith("[\n  \"");

    assertThat(Run.of("hierarchy", "-", "--format", "svg"))
        .isEqualTo(Run.failure(2, "--format must be text, json or dot, not svg"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "balanced", "wirantono", "modularity", "taxonomy"})
  void train_exportedHierarchy_tagsAsTheMethodDoes(String method, @TempDir Path folder) {
    Path tree = folder.resolve("tree.json");

    Run.withInput(CORPUS, "hierarchy", "-", "--method", method, "-o", tree);

    assertThat(trainAndTag(tree, folder)).contains("dog").isEqualTo(trainAndTag(method, folder));
  }

  @Test
  void train_badHierarchyFile_namesIt(@TempDir Path folder) throws IOException {
    Path tree = folder.resolve("tree.json");
    Object[] train = {"train", "-", "-o", folder.resolve("model"), "--hierarchy", tree};

    assertThat(Run.of(train)).isEqualTo(Run.failure(1, tree + ": no such file"));

    Files.writeString(tree, "['dog',\n'dog']");
    assertThat(Run.of(train))
        .isEqualTo(Run.failure(1, tree + ", line 2: the tag \"dog\" is in the hierarchy twice"));
  }

  private static String trainAndTag(Object hierarchy, Path folder) {
    Path model = folder.resolve("model");
    assertThat(Run.withInput(CORPUS, "train", "-", "-o", model, "--hierarchy", hierarchy).status())
        .isZero();
    return Run.of("tag", model, "--text", "puppy", "--top", 5).out();
  }
}
