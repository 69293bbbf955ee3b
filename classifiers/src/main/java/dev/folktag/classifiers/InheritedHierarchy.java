package dev.folktag.classifiers;

import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.Cooccurrence;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.hierarchy.Similarity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * An earlier model's tree, with each new tag put beside its closest companion. Tags are spelled as
 * in that model. If it was flat, or too many tags are new, the tree is built afresh.
 */
record InheritedHierarchy(TagTree earlier, HierarchyMethod afresh) implements HierarchyMethod {
  private static final double MOST_NEW_TAGS = 0.2;
  private static final int COMPANIONS = 8;

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    Set<String> gone = new HashSet<>(earlier.tags());
    data.tags().forEach(gone::remove);
    int added = data.tags().size() - (new HashSet<>(earlier.tags()).size() - gone.size());
    if (earlier.size() == earlier.tags().size() + 1 || added > MOST_NEW_TAGS * data.tags().size()) {
      return afresh.build(data, seed, workers);
    }
    TagTree kept = earlier.without(gone);
    Hierarchy.Builder tree = Hierarchy.builder();
    int[] places = kept.copyInto(tree);
    if (added > 0) {
      Map<String, Integer> parents = new HashMap<>();
      for (int tag = 0; tag < kept.tags().size(); tag++) {
        parents.put(kept.tags().get(tag), places[kept.parent(kept.leafOf(tag))]);
      }
      place(data, parents, tree, workers);
    }
    return tree.build();
  }

  private static void place(
      TaggedRows data, Map<String, Integer> parents, Hierarchy.Builder tree, Workers workers) {
    SparseMatrix companions =
        Cooccurrence.of(data.labels()).strongest(Similarity.DICE, 1, COMPANIONS, workers);
    for (int tag = 0; tag < data.tags().size(); tag++) {
      if (parents.containsKey(data.tags().get(tag))) {
        continue;
      }
      int parent = Hierarchy.ROOT;
      float closest = 0;
      for (int i = companions.start(tag); i < companions.end(tag); i++) {
        Integer beside = parents.get(data.tags().get(companions.columns()[i]));
        if (beside != null && companions.values()[i] > closest) {
          parent = beside;
          closest = companions.values()[i];
        }
      }
      tree.tag(parent, data.tags().get(tag));
    }
  }
}
