package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.TagTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is learned straight from the training documents. It gives the evidence that a {@link
 * Calibrator} turns into probabilities.
 *
 * @param trees one or more, over the same tags; their scores are averaged
 * @param shortlist how many tags each tree nominates for a document
 */
public record FirstStage(
    List<LinearTree> trees,
    TagStatistics statistics,
    TagNameIndex names,
    @Nullable Neighbours neighbours,
    int shortlist) {

  /** Returns the first tree, which stands for the model's hierarchy. */
  public TagTree tree() {
    return trees.get(0).tree();
  }

  /** Returns this stage with no name for some tags. */
  public FirstStage without(Set<String> retired) {
    return new FirstStage(
        trees.stream().map(tree -> tree.without(retired)).toList(),
        statistics,
        names,
        neighbours,
        shortlist);
  }

  public void write(SectionWriter out) throws IOException {
    out.section("STAG");
    out.writeCount(trees.size());
    out.writeCount(shortlist);
    out.writeCount(neighbours == null ? 0 : 1);
    for (LinearTree tree : trees) {
      tree.write(out);
    }
    out.section("USES");
    statistics.write(out);
    out.writeMatrix(names.words());
    if (neighbours != null) {
      out.section("DOCS");
      neighbours.write(out);
    }
  }

  public static FirstStage read(SectionReader in, int features) throws IOException {
    in.section("STAG");
    int treeCount = in.readCount();
    int shortlist = in.readCount();
    boolean hasNeighbours = in.readCount() > 0;
    SectionReader.require(treeCount > 0 && shortlist > 0, "it has no classifiers");
    List<LinearTree> trees = new ArrayList<>();
    while (trees.size() < treeCount) {
      trees.add(LinearTree.read(in, features));
    }
    List<String> tags = trees.get(0).tree().tags();
    in.section("USES");
    TagStatistics statistics = TagStatistics.read(in, tags.size());
    TagNameIndex names = new TagNameIndex(in.readMatrix(features));
    SectionReader.require(
        names.words().rowCount() == tags.size()
            && trees.stream().allMatch(t -> t.tree().tags().equals(tags)),
        "its parts have different tags");
    Neighbours neighbours = null;
    if (hasNeighbours) {
      in.section("DOCS");
      neighbours = Neighbours.read(in, features, tags.size());
    }
    return new FirstStage(List.copyOf(trees), statistics, names, neighbours, shortlist);
  }
}
