package dev.folktag.cli;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.ProgressListener;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that shape a trainer. One that is not given keeps the library's default. */
final class TrainerOptions {
  @Mixin private PresetOption preset = new PresetOption();

  @Option(
      names = "--learner",
      paramLabel = "svm|tribuo-svm|nb",
      description = "The linear SVM (default), the same through Tribuo, or Naive Bayes.")
  private @Nullable String learner;

  @Option(
      names = "--hierarchy",
      paramLabel = "METHOD|FILE",
      description =
          "The tree of tags: " + HierarchyChoice.METHODS + ", or a JSON file. By default, auto.")
  private String hierarchy = "auto";

  @Option(
      names = "--untagged-as-negatives",
      description = "Learn from a document without tags that none applies, not leave it out.")
  private boolean untaggedAsNegatives;

  @Option(
      names = "--high-effort",
      description =
          "Take several times as long for better tags; the model then holds every document's features.")
  private boolean highEffort;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the text, such as de or ja. By default, en.")
  private @Nullable String language;

  @Mixin private PolicyOptions policyOptions = new PolicyOptions();

  @Option(names = "--seed", paramLabel = "N", description = "Seed the random choices.")
  private @Nullable Long seed;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  FolktagTrainer trainer(ProgressListener progress) {
    FolktagTrainer.Builder trainer =
        preset
            .trainer()
            .untaggedAsNegatives(untaggedAsNegatives)
            .highEffort(highEffort)
            .threads(threads.count())
            .progress(progress);
    policyOptions.policy().ifPresent(trainer::policy);
    if (language != null) {
      try {
        trainer.language(language);
      } catch (IllegalArgumentException e) {
        throw new UsageException("--language: " + e.getMessage());
      }
    }
    if (learner != null) {
      trainer.learner(learner(learner));
    }
    HierarchyChoice.apply("--hierarchy", hierarchy, trainer);
    if (seed != null) {
      trainer.seed(seed);
    }
    return trainer.build();
  }

  private static Learner learner(String name) {
    return switch (name) {
      case "svm" -> Learner.svm();
      case "tribuo-svm" -> Learner.tribuoSvm();
      case "nb" -> Learner.naiveBayes();
      default -> throw new UsageException("--learner must be svm, tribuo-svm or nb, not " + name);
    };
  }
}
