package dev.folktag.cli.train;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.options.HierarchyChoice;
import dev.folktag.cli.options.PolicyOptions;
import dev.folktag.cli.options.PresetOption;
import dev.folktag.core.ProgressListener;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that shape a trainer. One that is not given changes nothing. */
public final class TrainerOptions {
  @Mixin private PresetOption preset = new PresetOption();

  @Mixin private LearningOptions learning = new LearningOptions();

  @Option(
      names = "--hierarchy",
      paramLabel = "METHOD|FILE",
      description =
          "The tree of tags: " + HierarchyChoice.METHODS + ", or a JSON file. By default, auto.")
  private @Nullable String hierarchy;

  @Option(
      names = "--high-effort",
      negatable = true,
      description =
          "Take several times as long for better tags; the model then holds every document's features.")
  private @Nullable Boolean highEffort;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the text, such as de or ja. By default, en.")
  private @Nullable String language;

  @Option(
      names = "--exact-tags",
      negatable = true,
      description = "Treat tags as ids, in which letter case matters.")
  private @Nullable Boolean exactTags;

  @Option(
      names = "--max-characters",
      paramLabel = "N",
      description = "Read at most N characters of a document (default: a million).")
  private @Nullable Integer maxCharacters;

  @Option(
      names = "--date-features",
      negatable = true,
      description = "Learn from documents' dates and times too.")
  private @Nullable Boolean dateFeatures;

  @Mixin private PolicyOptions policyOptions = new PolicyOptions();

  public FolktagTrainer trainer(ProgressListener progress) {
    return trainer(Folktag.trainer(), progress);
  }

  /** Finishes a trainer that may already have an earlier model's options. */
  public FolktagTrainer trainer(FolktagTrainer.Builder trainer, ProgressListener progress) {
    preset.applyTo(trainer);
    learning.applyTo(trainer);
    policyOptions.policy().ifPresent(trainer::policy);
    if (hierarchy != null) {
      HierarchyChoice.apply("--hierarchy", hierarchy, trainer);
    }
    if (dateFeatures != null) {
      trainer.dateFeatures(dateFeatures);
    }
    if (language != null) {
      String code = language;
      UsageException.ifRefused("--language: ", () -> trainer.language(code));
    }
    if (highEffort != null) {
      trainer.highEffort(highEffort);
    }
    if (exactTags != null) {
      trainer.exactTags(exactTags);
    }
    if (maxCharacters != null) {
      trainer.maxCharacters(UsageException.requirePositive("--max-characters", maxCharacters));
    }
    return trainer.progress(progress).build();
  }
}
