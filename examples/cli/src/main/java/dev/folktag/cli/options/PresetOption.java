package dev.folktag.cli.options;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Preset;
import dev.folktag.cli.io.UsageException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --preset} option. */
public final class PresetOption {
  @Option(
      names = "--preset",
      paramLabel = "wirantono|ohkura|ohkura-balanced",
      description = "Start from a published method's settings, not the defaults.")
  private @Nullable String name;

  public Optional<String> name() {
    return Optional.ofNullable(name);
  }

  /** Starts a trainer, whose later options override the preset. */
  public FolktagTrainer.Builder trainer() {
    FolktagTrainer.Builder trainer = Folktag.trainer();
    applyTo(trainer);
    return trainer;
  }

  public void applyTo(FolktagTrainer.Builder trainer) {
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
