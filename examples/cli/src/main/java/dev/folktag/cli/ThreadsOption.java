package dev.folktag.cli;

import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Use at most N threads (default: one for each processor).")
  private int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    return UsageException.requirePositive("--threads", threads);
  }
}
