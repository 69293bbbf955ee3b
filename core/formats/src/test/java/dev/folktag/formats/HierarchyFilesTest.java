package dev.folktag.formats;

import static dev.folktag.core.Hierarchy.ROOT;
import static dev.folktag.formats.HierarchyFiles.MAX_JSON_DEPTH;
import static dev.folktag.formats.HierarchyFormat.DOT;
import static dev.folktag.formats.HierarchyFormat.JSON;
import static dev.folktag.formats.HierarchyFormat.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HierarchyFilesTest {
  private static final List<String> AWKWARD = List.of("", "\"", "\\", "\n", "猫", "😀", "//", "'");

  @Property(seed = "1", tries = 100)
  void read_anyTreeAsWritten_hasTheSameShape(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Hierarchy.Builder builder = Hierarchy.builder();
    for (int node = 1, size = random.nextInt(30); node < size; node++) {
      String name = AWKWARD.get(random.nextInt(AWKWARD.size()));
      if (random.nextBoolean()) {
        builder.group(random.nextInt(node), name);
      } else {
        builder.tag(random.nextInt(node), node + name + node);
      }
    }
    Hierarchy tree = builder.build();

    assertThat(shape(read(HierarchyFiles.toString(tree, JSON)), ROOT)).isEqualTo(shape(tree, ROOT));
  }

  @Test
  void toString_eachFormat_showsGroupsAndTags() throws IOException {
    String json =
        """
        [
          {"name": "pets", "children": [
            {"tag": "dog", "children": [
              "pug"
            ]}
          ]},
          "oak"
        ]
        """;
    Hierarchy tree = read(json);

    assertThat(HierarchyFiles.toString(tree, JSON)).isEqualTo(json);
    assertThat(HierarchyFiles.toString(tree, TEXT)).isEqualTo("[pets]\n  dog\n    pug\noak\n");
    assertThat(HierarchyFiles.toString(tree, DOT))
        .contains("1 [shape=box, label=\"pets\"];", "0 -> 1;", "2 -> 3;", "0 -> 4;");
  }

  @Test
  void toString_markupInATag_staysText() {
    Hierarchy tree = Hierarchy.flat(List.of("a\"];\n\\N &lt; <b>\\"));

    assertThat(HierarchyFiles.toString(tree, DOT))
        .contains("label=\"a\\\"]; \\\\N &amp;lt; <b>\\\\\"];\n");
    assertThat(HierarchyFiles.toString(tree, TEXT)).hasLineCount(1);
  }

  @Test
  void read_asAPersonTypesIt_isUnderstood() throws IOException {
    assertThat(text("\uFEFF// mine\r\n{pets: ['cat', {dog: ['pug',]}, 7], oak: null,}"))
        .isEqualTo("pets\n  cat\n  dog\n    pug\n  7\noak\n");
    assertThat(text("{java: ['Java', {other: ['a']}], other: ['b']}"))
        .isEqualTo("[java]\n  Java\n  [other]\n    a\n[other]\n  b\n");
    assertThat(text("{children: [{children: [{name: 'pug'}], tag: 'dog'}, ['a']]}"))
        .isEqualTo("dog\n  pug\n[]\n  a\n");
  }

  @Test
  void read_badData_givesTheLineAndCause() {
    assertRefused("", "line 1: the file is empty");
    assertRefused("['a',\n' a']", "line 2: the tag \"a\" is in the hierarchy twice");
    assertRefused("[\n' ']", "line 2: a tag in a hierarchy must not be blank");
    assertRefused("['a',\n\nnull]", "line 3: a tag must be a string, not null");
    assertRefused("{pets:\n'cat, dog'}", "line 2: what is under \"pets\" must be an array");
    assertRefused("{name: 'a',\nkids: []}", "line 2: a node has only");
    assertRefused("{kids: [],\nname: 'a'}", "line 2: a node has only");
    assertRefused("['a']\n['b']", "line 2: more follows the hierarchy");
    assertRefused("{a: [],\na: []}", "line 2: not valid JSON: Duplicate field");
    assertRefused("['a'\n'b']", "line 2: not valid JSON");
    assertRefused("[\n['a']", "line 2: not valid JSON: Unexpected end-of-input");
  }

  @Test
  void json_atAndPastTheDepthLimit_isKeptThenRefused() throws IOException {
    Hierarchy deepest = chain(MAX_JSON_DEPTH);

    assertThat(read(HierarchyFiles.toString(deepest, JSON))).isEqualTo(deepest);
    assertThatThrownBy(() -> HierarchyFiles.toString(chain(MAX_JSON_DEPTH + 1), JSON))
        .hasMessageContaining("more than 256 levels");
    for (String opening : List.of("[", "{a:", "{children:[")) {
      assertRefused(opening.repeat(100_000), "line 1: nested more deeply than the limit of 256");
    }
  }

  @Test
  void toString_veryDeepTree_needsNoStack() {
    assertThat(HierarchyFiles.toString(chain(50_000), DOT)).contains("49999 -> 50000;");
    assertThat(HierarchyFiles.toString(chain(3000), TEXT)).endsWith(" ".repeat(5998) + "2999\n");
  }

  @Test
  void write_gzippedName_isReadBack(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("tags.JSON.gz");

    HierarchyFiles.write(chain(3), HierarchyFormat.of(file), file);

    assertThat(Files.readAllBytes(file)).startsWith(0x1F, 0x8B);
    assertThat(HierarchyFiles.read(file)).isEqualTo(chain(3));
  }

  private static void assertRefused(String json, String message) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith("in, " + message)
        .hasMessageNotContaining("`");
  }

  private static Hierarchy chain(int length) {
    Hierarchy.Builder tree = Hierarchy.builder();
    for (int parent = ROOT; parent < length; parent++) {
      tree.tag(parent, Integer.toString(parent));
    }
    return tree.build();
  }

  private static List<Object> shape(Hierarchy tree, int node) {
    List<?> children = tree.children(node).stream().map(child -> shape(tree, child)).toList();
    return List.of(tree.name(node), tree.tag(node), children);
  }

  private static String text(String json) throws IOException {
    return HierarchyFiles.toString(read(json), TEXT);
  }

  private static Hierarchy read(String json) throws IOException {
    return HierarchyFiles.read(new ByteArrayInputStream(json.getBytes(UTF_8)), "in");
  }
}
