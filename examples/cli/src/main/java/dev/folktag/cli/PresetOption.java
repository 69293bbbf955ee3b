package dev.folktag.cli;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Preset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --preset} option. */
final class PresetOption {
  @Option(
      names = "--preset",
      paramLabel = "wirantono",
      description = "Start from a published method's settings, not the defaults.")
  private @Nullable String name;

  Optional<String> name() {
    return Optional.ofNullable(name);
  }

  /** Starts a trainer, whose later options override the preset. */
  FolktagTrainer.Builder trainer() {
    FolktagTrainer.Builder trainer = Folktag.trainer();
    applyTo(trainer);
    return trainer;
  }

  void applyTo(FolktagTrainer.Builder trainer) {
    if (name == null) {
      return;
    }
    if (!name.equals("wirantono")) {
      throw new UsageException("--preset must be wirantono, not " + name);
    }
    trainer.preset(Preset.WIRANTONO);
  }
}
