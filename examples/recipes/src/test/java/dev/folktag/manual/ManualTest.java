package dev.folktag.manual;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.recipes.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  @TempDir private Path folder;

  /** The Spark module compiles its own page. */
  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(Path.of("../../README.md")));
    try (Stream<Path> docs = Files.list(Path.of("../../docs"))) {
      for (Path page : docs.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        if (!page.endsWith("spark.md") && Files.readString(page).contains("```java")) {
          pages.add(page);
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void page_compilesAndRuns(Path page) throws Exception {
    InputStream standard = System.in;
    try (InputStream sample = Files.newInputStream(Sample.FILE)) {
      System.setIn(sample);
      Page.run(page, Fixture.class, folder);
    } finally {
      System.setIn(standard);
    }
  }

  @Test
  void run_unknownMethod_failsAtThePagesLine() {
    assertThatThrownBy(() -> run("# Title\n\n```java\nmodel.retag();\n```\n"))
        .hasMessageContaining("page_md.java:4: ");
  }

  @Test
  void run_laterBlockThrows_fails() {
    assertThatThrownBy(
            () ->
                run("```java\nvar t = \"absent\";\n```\n```java\nmodel.explain(document, t);\n```"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("absent");
  }

  private void run(String markdown) throws Exception {
    Page.run(Files.writeString(folder.resolve("page.md"), markdown), Fixture.class, folder);
  }
}
