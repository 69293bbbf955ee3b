package dev.folktag.recipes;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Hierarchy;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.formats.HierarchyFiles;
import dev.folktag.formats.HierarchyFormat;
import java.nio.file.Path;
import java.util.List;

/** Trains down a tree that editors have drawn, in place of one learned from the corpus. */
public final class OwnTaxonomy {
  private OwnTaxonomy() {}

  public static void main(String[] args) {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: OwnTaxonomy CORPUS TEXT");
    }
    Hierarchy.Builder tree = Hierarchy.builder();
    int home = tree.group(Hierarchy.ROOT, "at home"); // A group is never given as a tag.
    branch(tree, home, "cooking", List.of("baking", "soup", "vegetarian"));
    branch(tree, home, "gardening", List.of("houseplants", "pests", "vegetables"));
    branch(tree, Hierarchy.ROOT, "travel", List.of("budget", "hiking", "trains"));

    // The corpus's other tags hang from the root.
    TagModel model =
        Folktag.trainer().hierarchy(tree.build()).build().train(CorpusFiles.open(Path.of(args[0])));
    System.out.print(HierarchyFiles.toString(model.hierarchy(), HierarchyFormat.TEXT));
    System.out.println(model.tag(args[1]));
  }

  private static void branch(Hierarchy.Builder tree, int parent, String tag, List<String> below) {
    int node = tree.tag(parent, tag);
    below.forEach(child -> tree.tag(node, child));
  }
}
