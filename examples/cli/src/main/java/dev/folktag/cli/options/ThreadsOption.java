package dev.folktag.cli.options;

import dev.folktag.cli.io.UsageException;
import picocli.CommandLine.Option;

/** The {@code --threads} option. */
public final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Use at most N threads (default: one for each processor).")
  private int threads = Runtime.getRuntime().availableProcessors();

  public int count() {
    return UsageException.requirePositive("--threads", threads);
  }
}
