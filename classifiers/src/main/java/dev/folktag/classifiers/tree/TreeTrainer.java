package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.tree.TrainingPlan.Task;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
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
    List<Task> tasks = run.plan.tasks();
    return run.nodes.assemble(
        workers.map(tasks.size(), i -> run.learn(tasks.get(i))), heldOut.size(), workers);
  }

  private final class Run {
    private final TagTree tree;
    private final WeightedRows corpus;
    private final SparseMatrix features;
    private final List<int[]> heldOut;
    private final TrainingPlan plan;
    private final AncestorTotals ancestors;
    private final NodeTrainer nodes;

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
      nodes = new NodeTrainer(tree, learner, seed, features.columnCount());
      waiting = new AtomicIntegerArray(tree.size());
      plan.tasks().forEach(task -> waiting.incrementAndGet(task.parent()));
      work = plan.tasks().stream().mapToLong(plan::size).sum();
    }

    NodeTrainer.Learned learn(Task task) {
      NodeRows rows = gathered.computeIfAbsent(task.parent(), this::gather);
      if (waiting.decrementAndGet(task.parent()) == 0) {
        gathered.remove(task.parent());
      }
      List<Problem.Totals> above =
          learner.usesAncestors() ? ancestors.above(task.parent(), rows.features()) : List.of();
      NodeTrainer.Learned learned =
          nodes.learn(task, rows, children(task.parent()), heldOut, above);
      report(task);
      return learned;
    }

    private List<int[]> children(int parent) {
      return plan.documents().subList(tree.firstChild(parent), tree.endChild(parent));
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
              children(parent),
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
