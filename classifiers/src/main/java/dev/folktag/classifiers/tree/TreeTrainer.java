package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Trains down a tree on one machine: it plans the tasks, and runs them on threads. Each node's
 * classifier learns from its parent's documents only (Wirantono 2009, section 4.3.3).
 */
public final class TreeTrainer {
  private final NodeTrainer nodes;
  private final Dataset corpus;
  private final float[] weights;
  private final List<int[]> heldOut;
  private final TrainingPlan plan;
  private final AncestorTotals ancestors;

  /** A parent's rows, from when the first of its tasks needs them until the last has them. */
  private final Map<Integer, NodeRows> gathered = new ConcurrentHashMap<>();

  private final AtomicIntegerArray waiting;
  private final Queue<int[]> scratch = new ConcurrentLinkedQueue<>();
  private long done;

  /** Takes each row's weight, and for each draft the rows that it must not see. */
  public TreeTrainer(NodeTrainer nodes, Dataset corpus, float[] weights, List<int[]> heldOut) {
    this.nodes = nodes;
    this.corpus = corpus;
    this.weights = weights;
    this.heldOut = heldOut;
    plan = TrainingPlan.of(nodes.tree(), corpus.labels(), nodes.learner().labelsPerProblem());
    ancestors = new AncestorTotals(nodes.tree(), corpus.features(), plan.documents());
    waiting = new AtomicIntegerArray(nodes.tree().size());
    plan.tasks().forEach(task -> waiting.incrementAndGet(task.parent()));
  }

  public List<NodeTrainer.Learned> run(Workers workers, ProgressListener progress) {
    long work = plan.tasks().stream().mapToLong(plan::size).sum();
    return workers.map(
        plan.tasks().size(),
        i -> {
          NodeTrainer.Learned learned = learn(plan.tasks().get(i));
          synchronized (this) {
            done += plan.size(plan.tasks().get(i));
            progress.progress("learning", done, work);
          }
          return learned;
        });
  }

  private NodeTrainer.Learned learn(TrainingPlan.Task task) {
    NodeRows rows = gathered.computeIfAbsent(task.parent(), this::gather);
    if (waiting.decrementAndGet(task.parent()) == 0) {
      gathered.remove(task.parent());
    }
    List<Problem.Totals> above =
        nodes.learner().usesAncestors()
            ? ancestors.above(task.parent(), rows.features())
            : List.of();
    return nodes.learn(task, rows, children(task.parent()), heldOut, above);
  }

  private List<int[]> children(int parent) {
    return plan.documents().subList(nodes.tree().firstChild(parent), nodes.tree().endChild(parent));
  }

  private NodeRows gather(int parent) {
    int[] numbers = Objects.requireNonNullElseGet(scratch.poll(), () -> new int[nodes.features()]);
    NodeRows rows =
        NodeRows.gather(
            corpus,
            weights,
            plan.documents().get(parent),
            children(parent),
            NodeSample.MOST_ENTRIES,
            numbers);
    scratch.add(numbers);
    return rows;
  }
}
