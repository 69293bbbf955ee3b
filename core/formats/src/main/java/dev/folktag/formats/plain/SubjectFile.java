package dev.folktag.formats.plain;

import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The file that lists the subjects of the text beside it, as Annif and Maui keep them. */
final class SubjectFile {
  private static final Pattern ADDRESS = Pattern.compile("<\\w++:[^\\s<>]++>");
  private static final Pattern BARE_ADDRESS = Pattern.compile("\\w++:[^\\s<>]++");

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
    List<String> lines = DocumentFile.text(file).lines().map(String::strip).toList();
    boolean hasAddresses = lines.stream().anyMatch(ADDRESS.asPredicate());
    List<String> tags = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      String tag =
          lines.get(at).split("\t", 2)[0].strip().replaceFirst("^<([^<>]*+)>(\\h.*)?$", "$1");
      if (tag.isEmpty()) {
        continue;
      }
      // Among addresses, anything else is a title, or a row in another layout.
      if (hasAddresses && !BARE_ADDRESS.matcher(tag).matches()) {
        throw file.error(
            at + 1,
            "each line must be like <uri>, a tab and a label, not " + Lines.quote(lines.get(at)));
      }
      tags.add(tag);
    }
    return tags;
  }

  private static Optional<Path> sibling(Path file, String own, String other) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith("." + own)
        ? Optional.of(file.resolveSibling(name.substring(0, name.length() - own.length()) + other))
            .filter(Files::isRegularFile)
        : Optional.empty();
  }
}
