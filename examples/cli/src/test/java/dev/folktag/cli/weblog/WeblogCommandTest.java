package dev.folktag.cli.weblog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeblogCommandTest {
  @TempDir Path folder;

  private Run weblog(Object... args) {
    return Run.of(
        Stream.of(List.of("weblog"), List.of(args), List.of("--db", folder.resolve("w.db")))
            .flatMap(List::stream)
            .toArray());
  }

  @Test
  void status_noDatabase_createsNone() {
    assertThat(weblog("status").err()).contains("no such database");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void commands_inTurn_shareTheDatabase() throws IOException {
    Path feeds = Files.writeString(folder.resolve("feeds.txt"), "https://a.invalid/feed\n");
    Path posts =
        Files.writeString(
            folder.resolve("posts.jsonl"), "{\"text\": \"A cat\", \"tags\": [\"pets\"]}\n");
    assertThat(weblog("add", feeds).err()).contains("Added 1 of 1 feed.");
    assertThat(weblog("import", posts).err()).contains("Stored 1 new article.");
    assertThat(weblog("settings", "--language", "xx").status()).isEqualTo(2);
    assertThat(weblog("settings", "--exclude", "Pets").out()).contains("exclude    pets");
    assertThat(weblog("train").err()).contains("excluded 1");
    assertThat(weblog("status").out()).contains("articles  1", "https://a.invalid/feed due now");
    assertThat(weblog("remove", "https://a.invalid/feed").status()).isZero();
    assertThat(weblog("remove", "https://a.invalid/feed").status()).isEqualTo(1);
  }
}
