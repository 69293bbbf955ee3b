package dev.folktag.formats.plain;

import dev.folktag.formats.read.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The file that lists the subjects of the text beside it, as Annif and Maui keep them. */
final class SubjectFile {
  private SubjectFile() {}

  /** Returns x.tsv, or else x.key, for x.txt. */
  static Optional<Path> of(Path text) {
    return sibling(text, "txt", "tsv").or(() -> sibling(text, "txt", "key"));
  }

  static boolean belongsToText(Path file) {
    return Stream.of("tsv", "key").anyMatch(own -> sibling(file, own, "txt").isPresent());
  }

  /** Each line is a name, or an id that a tab and its label may follow. */
  static List<String> tags(Source file) {
    return DocumentFile.text(file)
        .lines()
        .map(
            line ->
                line.strip().split("\t", 2)[0].strip().replaceFirst("^<([^<>]*+)>(\\h.*)?$", "$1"))
        .filter(tag -> !tag.isEmpty())
        .toList();
  }

  private static Optional<Path> sibling(Path file, String own, String other) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith("." + own)
        ? Optional.of(file.resolveSibling(name.substring(0, name.length() - own.length()) + other))
            .filter(Files::isRegularFile)
        : Optional.empty();
  }
}
