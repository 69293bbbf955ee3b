package dev.folktag.recipes;

import java.nio.file.Path;

/** The sample that the folktag command bundles. */
public final class Sample {
  public static final Path FILE = Path.of("../cli/src/main/resources/dev/folktag/cli/sample.jsonl");

  private Sample() {}
}
