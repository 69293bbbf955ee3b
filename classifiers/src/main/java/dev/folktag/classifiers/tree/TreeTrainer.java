package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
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
public final class TreeTrainer {
  private final SparseMatrix features;
  private final Learner learner;
  private final long seed;
  private final ProgressListener progress;
  private final TrainingPlan plan;
  private final List<NodeClassifier> classifiers;

  /** A parent's rows, from when the first of its tasks needs them until the last has them. */
  private final Map<Integer, NodeRows> gathered = new ConcurrentHashMap<>();

  private final AtomicIntegerArray waiting;
  private final Queue<int[]> scratch = new ConcurrentLinkedQueue<>();
  private final long work;
  private long done;

  private TreeTrainer(
      TagTree tree, TaggedRows data, Learner learner, long seed, ProgressListener progress) {
    this.features = data.features();
    this.learner = learner;
    this.seed = seed;
    this.progress = progress;
    plan = TrainingPlan.of(tree, data.labels(), learner.labelsPerProblem());
    classifiers = new ArrayList<>(Collections.nCopies(tree.size(), NodeClassifier.NONE));
    waiting = new AtomicIntegerArray(tree.size());
    plan.tasks().forEach(task -> waiting.incrementAndGet(task.parent()));
    work = plan.tasks().stream().mapToLong(plan::size).sum();
  }

  public static LinearTree train(
      TagTree tree,
      TaggedRows data,
      Learner learner,
      long seed,
      Workers workers,
      ProgressListener progress) {
    TreeTrainer trainer = new TreeTrainer(tree, data, learner, seed, progress);
    List<Task> tasks = trainer.plan.tasks();
    workers.forEach(tasks.size(), i -> trainer.run(tasks.get(i)));
    return LinearTree.assemble(
        tree, learner.kind(), trainer.classifiers, data.features().columnCount());
  }

  private void run(Task task) {
    NodeRows rows = gathered.computeIfAbsent(task.parent(), this::gather);
    if (waiting.decrementAndGet(task.parent()) == 0) {
      gathered.remove(task.parent());
    }
    Problem problem =
        rows.problem(
            plan.documents().subList(task.first(), task.end()),
            features.columnCount(),
            Seeds.derive(Seeds.derive(seed, task.parent()), task.first()));
    List<NodeClassifier> learned = NodeClassifier.of(learner.solve(problem), rows.features());
    if (learned.size() != problem.labelCount()) {
      throw new IllegalStateException(
          "the learner returned "
              + learned.size()
              + " classifiers for "
              + problem.labelCount()
              + " labels");
    }
    Collections.copy(classifiers.subList(task.first(), task.end()), learned);
    report(task);
  }

  private NodeRows gather(int parent) {
    int[] numbers = scratch.poll();
    if (numbers == null) {
      numbers = new int[features.columnCount()];
    }
    NodeRows rows = NodeRows.gather(features, plan.documents().get(parent), numbers);
    scratch.add(numbers);
    return rows;
  }

  private synchronized void report(Task task) {
    done += plan.size(task);
    progress.progress("learning", done, work);
  }
}
