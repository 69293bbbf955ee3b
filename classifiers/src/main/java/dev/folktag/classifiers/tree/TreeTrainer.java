package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.learn.Solution;
import dev.folktag.classifiers.tree.TrainingPlan.Task;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Seeds;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Trains down a tree: plan, run the tasks, assemble. Each node's classifier learns from its
 * parent's documents only (Wirantono 2009, section 4.3.3).
 */
public record TreeTrainer(Learner learner, long seed, Workers workers, ProgressListener progress) {
  /**
   * Returns a draft for each list of rows to hold out, and last the tree that has seen all rows.
   */
  public List<LinearTree> train(TagTree tree, WeightedRows rows, List<int[]> heldOut) {
    Run run = new Run(tree, rows, heldOut);
    workers.forEach(run.plan.tasks().size(), i -> run.learn(run.plan.tasks().get(i)));
    int features = rows.data().features().columnCount();
    return workers.map(
        heldOut.size() + 1,
        i ->
            LinearTree.assemble(tree, learner.kind(), run.classifiers.set(i, List.of()), features));
  }

  private final class Run {
    private final TagTree tree;
    private final WeightedRows corpus;
    private final SparseMatrix features;
    private final List<int[]> heldOut;
    private final TrainingPlan plan;
    private final AncestorTotals ancestors;
    private final List<List<NodeClassifier>> classifiers = new ArrayList<>();

    /** A parent's rows, from when the first of its tasks needs them until the last has them. */
    private final Map<Integer, NodeRows> gathered = new ConcurrentHashMap<>();

    private final AtomicIntegerArray waiting;
    private final Queue<int[]> scratch = new ConcurrentLinkedQueue<>();
    private final long work;
    private long done;

    Run(TagTree tree, WeightedRows corpus, List<int[]> heldOut) {
      TaggedRows data = corpus.data();
      this.tree = tree;
      this.corpus = corpus;
      this.features = data.features();
      this.heldOut = heldOut;
      plan = TrainingPlan.of(tree, data.labels(), learner.labelsPerProblem());
      ancestors = new AncestorTotals(tree, features, plan.documents());
      while (classifiers.size() <= heldOut.size()) {
        classifiers.add(new ArrayList<>(Collections.nCopies(tree.size(), NodeClassifier.NONE)));
      }
      waiting = new AtomicIntegerArray(tree.size());
      plan.tasks().forEach(task -> waiting.incrementAndGet(task.parent()));
      work = plan.tasks().stream().mapToLong(plan::size).sum();
    }

    void learn(Task task) {
      NodeRows rows = gathered.computeIfAbsent(task.parent(), this::gather);
      if (waiting.decrementAndGet(task.parent()) == 0) {
        gathered.remove(task.parent());
      }
      Problem problem =
          rows.problem(
              plan.documents().subList(task.first(), task.end()),
              features.columnCount(),
              learner.usesAncestors() ? ancestors.above(task.parent(), rows.features()) : List.of(),
              seedOf(task));
      List<Solution> solutions =
          learner.solveWithDrafts(problem, heldOut.stream().map(rows::without).toList());
      for (int i = 0; i < classifiers.size(); i++) {
        List<NodeClassifier> learned = NodeClassifier.of(solutions.get(i), rows.features());
        if (learned.size() != problem.labelCount()) {
          throw new IllegalStateException(
              "the learner gave "
                  + learned.size()
                  + " classifiers for "
                  + problem.labelCount()
                  + " labels");
        }
        Collections.copy(classifiers.get(i).subList(task.first(), task.end()), learned);
      }
      report(task);
    }

    /** By name and not by number, which one more tag elsewhere in the tree would shift. */
    private long seedOf(Task task) {
      return Seeds.derive(
          Seeds.derive(seed, tree.name(task.parent())),
          task.first() - tree.firstChild(task.parent()));
    }

    private NodeRows gather(int parent) {
      int[] numbers = scratch.poll();
      if (numbers == null) {
        numbers = new int[features.columnCount()];
      }
      NodeRows rows =
          NodeRows.gather(
              corpus,
              plan.documents().get(parent),
              plan.documents().subList(tree.firstChild(parent), tree.endChild(parent)),
              NodeSample.MOST_ENTRIES,
              numbers);
      scratch.add(numbers);
      return rows;
    }

    private synchronized void report(Task task) {
      done += plan.size(task);
      progress.progress("learning", done, work);
    }
  }
}
