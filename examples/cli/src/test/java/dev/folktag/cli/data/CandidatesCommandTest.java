package dev.folktag.cli.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CandidatesCommandTest {
  @TempDir Path folder;

  @Test
  void candidates_json_givesEveryNameWithItsReason() throws IOException {
    Run run =
        Run.of(
            "candidates", Pets.corpus(folder), "--json", "--preset", "ohkura", "--exclude", "DOG");

    assertThat(run.out())
        .startsWith("[{\"tag\":\"bird\",\"kept\":true,\"reason\":\"kept\",\"sites\":10,")
        .endsWith(
            ",{\"tag\":\"dog\",\"kept\":false,\"reason\":\"excluded\",\"sites\":10,\"documents\":10,\"tested\":0}\n]\n");
    assertThat(run.err()).isEqualTo("Kept 2 of 3 names.\n");
  }

  @Test
  void candidates_table_hasAHeadingAndARowForEachName() throws IOException {
    assertThat(Run.of("candidates", Pets.corpus(folder)).out())
        .startsWith("verdict")
        .hasLineCount(4);
  }
}
