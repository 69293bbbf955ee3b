package dev.folktag.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SuggestionServiceTest {
  private static final TagModel MODEL =
      Folktag.trainer().build().train(CorpusFiles.open(Sample.FILE));
  private static final String TEXT = "A lentil soup with carrots";

  private final HttpClient client = HttpClient.newHttpClient();
  private Path file;
  private SuggestionService service;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    file = folder.resolve("tags.model");
    MODEL.save(file);
    service = new SuggestionService(file, 0);
  }

  @AfterEach
  void stop() {
    service.close();
  }

  private HttpResponse<String> post(String text) throws Exception {
    return client.send(
        HttpRequest.newBuilder(URI.create("http://localhost:" + service.port()))
            .POST(HttpRequest.BodyPublishers.ofString(text))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void suggest_newModelIsSaved_answersThroughoutAndThenWithIt() throws Exception {
    String before = post(TEXT).body();
    assertThat(before).contains("cooking", "soup");

    MODEL.withoutTags(List.of("soup")).save(file);
    String answer = before;
    while (answer.equals(before)) {
      answer = post(TEXT).body();
    }

    assertThat(answer).contains("cooking").doesNotContain("soup");
  }

  @Test
  void refresh_damagedOrMissingFile_keepsTheModel() throws Exception {
    Files.writeString(file, "not a model");
    service.refresh();
    Files.delete(file);
    service.refresh();

    assertThat(post(TEXT).body()).contains("soup");
  }

  @Test
  void suggest_hugeText_isRefused() throws Exception {
    assertThat(post("a".repeat((1 << 20) + 1)).statusCode()).isEqualTo(413);
  }
}
