package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.learn.Solution;
import dev.folktag.classifiers.tree.TrainingPlan.Task;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Runs one task of a {@link TrainingPlan}, on whichever thread or machine has its rows.
 *
 * @param features how many features the model has
 */
public record NodeTrainer(TagTree tree, Learner learner, long seed, int features) {
  /**
   * Learns a draft for each list of rows to hold out, and last the classifiers that see all rows.
   *
   * @param children the rows under each child of the task's parent, ascending
   */
  public Learned learn(
      Task task,
      NodeRows rows,
      List<int[]> children,
      List<int[]> heldOut,
      List<Problem.Totals> ancestors) {
    int first = task.first() - tree.firstChild(task.parent());
    // By name and not by number, which one more tag elsewhere in the tree would shift.
    long taskSeed = Seeds.derive(Seeds.derive(seed, tree.name(task.parent())), first);
    Problem problem =
        rows.problem(
            children.subList(first, first + task.end() - task.first()),
            features,
            ancestors,
            taskSeed);
    List<List<NodeClassifier>> versions = new ArrayList<>();
    for (Solution solution :
        learner.solveWithDrafts(problem, heldOut.stream().map(rows::without).toList())) {
      List<NodeClassifier> learned = NodeClassifier.of(solution, rows.features());
      if (learned.size() != problem.labelCount()) {
        throw new IllegalStateException(
            "the learner gave "
                + learned.size()
                + " classifiers for "
                + problem.labelCount()
                + " labels");
      }
      versions.add(learned);
    }
    return new Learned(task.first(), versions);
  }

  /**
   * Puts together each draft and the final tree from every task's result. It empties the results as
   * it goes, since they are as large as the trees.
   */
  public List<LinearTree> assemble(List<Learned> results, int drafts, Workers workers) {
    return workers.map(
        drafts + 1,
        version -> {
          List<NodeClassifier> nodes =
              new ArrayList<>(Collections.nCopies(tree.size(), NodeClassifier.NONE));
          for (Learned result : results) {
            Collections.copy(
                nodes.subList(result.first, nodes.size()), result.versions.set(version, List.of()));
          }
          return LinearTree.assemble(tree, learner.kind(), nodes, features, true);
        });
  }

  /** A task's result: each version of the classifiers of some consecutive nodes. */
  public record Learned(int first, List<List<NodeClassifier>> versions) implements Serializable {}
}
