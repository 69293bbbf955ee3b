package dev.folktag.cli.evaluate;

import dev.folktag.cli.io.Output;
import dev.folktag.cli.report.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --report} option. */
final class ReportOption {
  @Output
  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also write tables and plots, as one file that needs no network.")
  private @Nullable Path file;

  boolean isWanted() {
    return file != null;
  }

  void write(Supplier<Page> page) throws IOException {
    if (file != null) {
      page.get().write(file);
    }
  }
}
