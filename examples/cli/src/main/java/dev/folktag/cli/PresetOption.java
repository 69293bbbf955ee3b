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
      paramLabel = "wirantono|ohkura|ohkura-balanced",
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
    trainer.preset(
        switch (name) {
          case "wirantono" -> Preset.WIRANTONO;
          case "ohkura" -> Preset.OHKURA;
          case "ohkura-balanced" -> Preset.OHKURA_BALANCED;
          default ->
              throw new UsageException(
                  "--preset must be wirantono, ohkura or ohkura-balanced, not " + name);
        });
  }
}
