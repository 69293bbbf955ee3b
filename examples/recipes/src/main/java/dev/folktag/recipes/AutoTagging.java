package dev.folktag.recipes;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.Policy;
import dev.folktag.classifiers.TagModel;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.split.Split;
import dev.folktag.eval.split.Splits;
import dev.folktag.formats.CorpusFiles;
import java.nio.file.Path;

/** Aims for 95% of tags right, so that no one need review them, and checks that on unseen posts. */
public final class AutoTagging {
  private AutoTagging() {}

  public static void main(String[] args) {
    if (args.length != 1) {
      throw new IllegalArgumentException("usage: AutoTagging CORPUS");
    }
    Split split = Splits.random(CorpusFiles.open(Path.of(args[0])), 0.25, 1);
    TagModel suggesting = Folktag.trainer().build().train(split.train());
    TagModel automatic = suggesting.withPolicy(Policy.precision(0.95)); // Nothing is retrained.

    report("suggesting", suggesting, split);
    report("automatic", automatic, split);
  }

  private static void report(String name, TagModel model, Split split) {
    Confusion counts = Evaluation.of(model, split.test()).includingUnknown().total();
    System.out.printf(
        "%s: %d of %d tags given are right, out of %d to find (threshold %.2f)%n",
        name, counts.truePositives(), counts.given(), counts.positives(), model.threshold());
  }
}
