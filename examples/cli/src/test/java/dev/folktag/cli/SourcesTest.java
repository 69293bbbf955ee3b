package dev.folktag.cli;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rules that span modules. They read the sources, since not every module is always built. */
class SourcesTest {
  private static final Path ROOT = Path.of("../..");

  /** The published modules, less the test kit and the adapters. */
  private static final List<String> LIBRARY =
      List.of("core/api", "core/text", "core/formats", "hierarchy", "classifiers", "eval");

  private static final List<String> OTHERS =
      List.of(
          "core/contracts",
          "classifiers/tribuo",
          "classifiers/spark",
          "examples/benchmarks",
          "examples/cli",
          "examples/recipes",
          "examples/weblog");

  @Test
  void library_exportsNoMoreTypesThanItDoesNow() {
    List<Path> exported = new ArrayList<>();
    for (String module : LIBRARY) {
      String descriptor = read(sources(module).resolve("module-info.java"));
      classes(module)
          .filter(file -> descriptor.contains("exports " + packageOf(module, file) + ";"))
          .filter(file -> read(file).contains("\npublic "))
          .forEach(exported::add);
    }

    assertThat(exported).map(SourcesTest::name).contains("Folktag").hasSizeLessThanOrEqualTo(93);
  }

  @Test
  void classes_ofAllModules_shareNoName() {
    var byName =
        Stream.concat(LIBRARY.stream(), OTHERS.stream())
            .flatMap(SourcesTest::classes)
            .collect(groupingBy(SourcesTest::name));

    assertThat(byName.values()).isNotEmpty().filteredOn(files -> files.size() > 1).isEmpty();
  }

  @Test
  void library_namesNoFlag() {
    Pattern flag = Pattern.compile("\"[^\"\\n]*(--[a-z]+-[a-z]|[a-z]-[a-z]+ options?\\b)");

    assertThat(LIBRARY.stream().flatMap(SourcesTest::classes))
        .isNotEmpty()
        .filteredOn(file -> flag.matcher(read(file)).find())
        .isEmpty();
  }

  private static Path sources(String module) {
    return ROOT.resolve(module).resolve("src/main/java");
  }

  private static Stream<Path> classes(String module) {
    try (Stream<Path> files = Files.walk(sources(module))) {
      return files
          .filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
          .toList()
          .stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String packageOf(String module, Path file) {
    return sources(module).relativize(file.getParent()).toString().replaceAll("[/\\\\]", ".");
  }

  private static String name(Path file) {
    return file.getFileName().toString().replace(".java", "");
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
