package dev.folktag.classifiers.tree;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * What there is to learn, as tasks that do not depend on each other or on the threads.
 *
 * @param documents for each node, the rows that have a tag under it, ascending; the root has all
 * @param tasks the largest first, so that threads finish together
 */
public record TrainingPlan(List<int[]> documents, List<Task> tasks) {
  /** To learn the children of {@code parent} from {@code first} up to {@code end}. */
  public record Task(int parent, int first, int end) implements Serializable {}

  static TrainingPlan of(TagTree tree, SparseMatrix labels, int labelsPerTask) {
    List<int[]> documents = documents(tree, labels);
    List<Task> tasks = new ArrayList<>();
    for (int parent : tree.groups()) {
      tasks.addAll(tasks(tree, parent, labelsPerTask));
    }
    tasks.sort(Comparator.comparingInt(task -> -documents.get(task.parent()).length));
    return new TrainingPlan(documents, tasks);
  }

  /** Returns the tasks that learn the children of one node. */
  public static List<Task> tasks(TagTree tree, int parent, int labelsPerTask) {
    List<Task> tasks = new ArrayList<>();
    for (int first = tree.firstChild(parent); first < tree.endChild(parent); ) {
      int end = first + Math.min(Math.max(1, labelsPerTask), tree.endChild(parent) - first);
      tasks.add(new Task(parent, first, end));
      first = end;
    }
    return tasks;
  }

  /** Returns how many rows a task learns from. */
  long size(Task task) {
    return documents.get(task.parent()).length;
  }

  /** Returns the rows under each node. */
  public static List<int[]> documents(TagTree tree, SparseMatrix labels) {
    IntArrayList[] under = new IntArrayList[tree.size()];
    Arrays.setAll(under, node -> new IntArrayList());
    int[] lastRow = new int[tree.size()];
    Arrays.fill(lastRow, -1);
    for (int row = 0; row < labels.rowCount(); row++) {
      Workers.checkInterrupted();
      under[ROOT].add(row);
      lastRow[ROOT] = row;
      for (int i = labels.start(row); i < labels.end(row); i++) {
        int node = tree.leafOf(labels.columns()[i]);
        for (; lastRow[node] != row; node = tree.parent(node)) {
          lastRow[node] = row;
          under[node].add(row);
        }
      }
    }
    return Arrays.stream(under).map(IntArrayList::toIntArray).toList();
  }
}
