package dev.folktag.cli.options;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Setting;
import dev.folktag.cli.io.UsageException;
import dev.folktag.formats.HierarchyFiles;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives a trainer the hierarchy that an option names: a method, or a JSON file. */
public final class HierarchyChoice {
  public static final String METHODS = "auto, flat, balanced, wirantono, modularity, taxonomy";

  private HierarchyChoice() {}

  public static void apply(String option, String value, FolktagTrainer.Builder trainer) {
    if (value.equals("auto")) {
      trainer.forget(Setting.HIERARCHY);
    } else {
      trainer.hierarchy(method(option, value));
    }
  }

  private static HierarchyMethod method(String option, String value) {
    return switch (value) {
      case "flat" -> HierarchyMethod.flat();
      case "balanced" -> HierarchyMethod.balanced(16, 64);
      case "wirantono" -> HierarchyMethod.wirantono();
      case "modularity" -> HierarchyMethod.modularity();
      case "taxonomy" -> HierarchyMethod.taxonomy();
      default -> read(option, value);
    };
  }

  private static HierarchyMethod read(String option, String value) {
    // A bare word is more likely a mistyped method than a missing file.
    if (value.matches("[\\w-]*") && !Files.isRegularFile(Path.of(value))) {
      throw new UsageException(option + " must be " + METHODS + " or a JSON file, not " + value);
    }
    try {
      return HierarchyMethod.of(HierarchyFiles.read(Path.of(value)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
