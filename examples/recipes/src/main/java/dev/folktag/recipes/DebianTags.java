package dev.folktag.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toMap;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.Policy;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/** Learns the tags that Debian's contributors gave to packages, and suggests some for the rest. */
public final class DebianTags {
  private DebianTags() {}

  /** Reads the output of {@code apt-cache dumpavail} on standard input. */
  public static void main(String[] args) {
    Scanner stanzas = new Scanner(System.in, UTF_8).useDelimiter("(\r?\n){2,}");
    Map<Boolean, List<Document>> byTagged =
        stanzas.tokens().map(DebianTags::parse).collect(partitioningBy(p -> !p.tags().isEmpty()));
    List<Document> tagged = byTagged.getOrDefault(true, List.of());
    List<Document> untagged = byTagged.getOrDefault(false, List.of());
    if (tagged.isEmpty()) {
      throw new FolktagException(
          "no package has a Tag field: pipe in `apt-cache dumpavail` after `apt-get update`, on a"
              + " system with Debian's main archive among its sources");
    }

    TagModel model =
        Folktag.trainer().policy(Policy.bestF1().atMost(4)).build().train(Corpus.of(tagged));
    System.out.printf("learned %d tags from %d packages%n", model.tags().size(), tagged.size());
    System.out.printf(
        "the best tag is right for %.0f%% of held-out packages%n",
        100 * model.info().heldOut().precisionAtOne());

    int examples = Math.min(10, untagged.size());
    for (int i = 0; i < examples; i++) {
      Document example = untagged.get(i * untagged.size() / examples);
      System.out.println(example.id() + ": " + example.title() + "\n    " + model.tag(example));
    }
  }

  static Document parse(String stanza) {
    Map<String, String> fields =
        stanza
            .replaceAll("\r?\n[ \t]", " ") // An indented line continues a field.
            .lines()
            .map(line -> line.split(":", 2))
            .filter(field -> field.length == 2)
            .collect(toMap(field -> field[0], field -> field[1].strip(), (first, next) -> first));
    String name = fields.getOrDefault("Package", "");
    String depends = fields.getOrDefault("Depends", "").replaceAll("\\([^()]*\\)", "");
    return Document.builder(name)
        .title(fields.getOrDefault("Description", fields.get("Description-en")))
        .text(name + " " + fields.getOrDefault("Section", "") + " " + depends)
        .tags(fields.getOrDefault("Tag", "").split(",", -1))
        // Packages of one source are near copies, and those of one site are held out together.
        .site(fields.getOrDefault("Source", name).replaceFirst(" .*", ""))
        .build();
  }
}
