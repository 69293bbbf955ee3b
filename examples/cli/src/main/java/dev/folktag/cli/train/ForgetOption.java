package dev.folktag.cli.train;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Setting;
import dev.folktag.cli.io.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** The {@code --forget} option. */
final class ForgetOption {
  @Option(
      names = "--forget",
      paramLabel = "SETTING",
      description =
          "Do without what the model remembers of this, such as excluded-words or retired-tags.")
  private List<String> forgotten = new ArrayList<>();

  void applyTo(FolktagTrainer.Builder trainer) {
    Map<String, Setting> named = new TreeMap<>();
    for (Setting setting : Setting.values()) {
      named.put(setting.name().toLowerCase(Locale.ROOT).replace('_', '-'), setting);
    }
    for (String name : forgotten) {
      Setting setting = named.get(name);
      if (setting == null) {
        throw new UsageException(
            "--forget must be one of " + String.join(", ", named.keySet()) + ", not " + name);
      }
      trainer.forget(setting);
    }
  }
}
