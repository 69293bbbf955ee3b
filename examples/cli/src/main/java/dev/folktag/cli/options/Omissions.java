package dev.folktag.cli.options;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Words;
import dev.folktag.core.FolktagException;

/** Tells the user, once, what reading a corpus left out. */
final class Omissions {
  private static final int SHOWN = 5;

  private final Console console;
  private long skipped;
  private long unmatched;
  private boolean summarised;

  Omissions(Console console) {
    this.console = console;
  }

  void skipped(FolktagException error) {
    if (++skipped <= SHOWN) {
      console.say("Skipping " + error.getMessage());
    }
  }

  void unmatched(long resources) {
    unmatched = resources;
  }

  void summarise() {
    if (summarised) {
      return;
    }
    summarised = skipped + unmatched > 0;
    if (skipped > 0) {
      console.say("Skipped " + Words.count(skipped, "bad record") + ".");
    }
    if (unmatched > 0) {
      console.say("Left out " + Words.count(unmatched, "resource") + " not found in --documents.");
    }
  }
}
