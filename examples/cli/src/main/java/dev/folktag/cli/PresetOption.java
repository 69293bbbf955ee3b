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
    if (name == null) {
      return Folktag.trainer();
    } else if (name.equals("wirantono")) {
      return Folktag.trainer().preset(Preset.WIRANTONO);
    }
    throw new UsageException("--preset must be wirantono, not " + name);
  }
}
