package dev.folktag.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFilesTest {
  @TempDir Path folder;

  /** A word that starts with a slash is a file of the test's folder. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "train /posts --exclude-words /in.xml -o /in.xml",
        "train /posts --hierarchy /in.xml -o /in.xml",
        "train /posts --labels-file /in.xml -o /in.xml",
        "train /in.arff -o /in.xml",
        "train / -o /in.xml",
        "update /model /posts --new-tags --exclude-words /in.xml -o /in.xml",
        "convert /posts --documents /in.xml -o /in.xml",
        "hierarchy /posts --method /in.xml -o /in.xml",
        "evaluate /model /posts --propensities /in.xml --report /in.xml",
        "compare /in.xml --report /in.xml",
        "promote /model /in.xml --check /in.xml",
        "partition /in.xml 2 -o /in.xml",
        "weblog pages /in.xml -o /in.xml"
      })
  void anyCommand_outputIsAnInput_isRefused(String command) throws IOException {
    Path input = Files.writeString(folder.resolve("in.xml"), "precious");
    Files.createFile(folder.resolve("in.arff"));

    Run run =
        Run.of(
            Stream.of(command.split(" "))
                .map(word -> word.startsWith("/") ? folder + word : word)
                .toArray());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("would overwrite the input");
    assertThat(input).hasContent("precious");
  }
}
