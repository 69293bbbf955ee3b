package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import dev.folktag.core.rules.TagRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesFilesTest {
  @Test
  void write_rules_givesSortedLinesThatReadBack(@TempDir Path folder) throws IOException {
    TagRules rules =
        TagRules.builder().block("猫").alias("a\"b", "c").threshold("a\"b", 0.25).build();
    Path file = folder.resolve("rules.json");

    RulesFiles.write(rules, file);

    assertThat(Files.readString(file))
        .isEqualTo(
            """
            {
              "a\\"b": {"aliasOf": "c", "threshold": 0.25},
              "猫": {"blocked": true}
            }
            """);
    assertThat(RulesFiles.read(file)).isEqualTo(rules);
  }

  @Test
  void read_asTypedByHand_isUnderstood() throws IOException {
    assertThat(read("\uFEFF{ // why\r\n a: {blocked: true,}, 'b': {blocked: false}, }"))
        .isEqualTo(TagRules.builder().block("a").build());
  }

  @Test
  void read_badData_namesFileLineAndCause() {
    assertRefused("", "line 1: the file is empty");
    assertRefused("[]", "line 1: rules must be an object keyed by tag, not an array");
    assertRefused("{\na: true}", "line 2: the entry of \"a\" must be an object");
    assertRefused("{\na: {block: true}}", "line 2: \"block\" of \"a\" is no rule");
    assertRefused("{\na: {blocked: 'no'}}", "line 2: \"blocked\" of \"a\" must be true or false");
    assertRefused("{\na: {threshold: 90}}", "line 2: the threshold of \"a\" must be from 0 to 1");
    assertRefused("{\na: {aliasOf: ' '}}", "line 2: a tag's name must not be blank");
    assertRefused("{a: {aliasOf: 'b'},\nb: {aliasOf: 'a'}}", "line 2: aliases go in a circle");
    assertRefused("{a: {},\n'a ': {}}", "line 2: \"a \" has a second entry");
    assertRefused("{\na: {blocked: true}", "line 2: not valid JSON");
    assertRefused("{}\n{}", "line 2: more follows the rules");
  }

  private static void assertRefused(String json, String message) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith("rules.json, " + message);
  }

  private static TagRules read(String json) throws IOException {
    return RulesFiles.read(new ByteArrayInputStream(json.getBytes(UTF_8)), "rules.json");
  }
}
