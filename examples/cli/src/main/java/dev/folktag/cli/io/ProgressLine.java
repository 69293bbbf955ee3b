package dev.folktag.cli.io;

import dev.folktag.core.ProgressListener;
import java.io.PrintWriter;
import java.util.Locale;

/** Shows progress on one line of a terminal, redrawn in place. */
final class ProgressLine implements ProgressListener {
  private static final int BAR_WIDTH = 30;
  private static final long REDRAW_NANOS = 100_000_000;

  private final PrintWriter terminal;
  private String shown = "";
  private long shownAt;

  ProgressLine(PrintWriter terminal) {
    this.terminal = terminal;
  }

  @Override
  public void progress(String stage, long done, long total) {
    long now = System.nanoTime();
    if (!shown.startsWith(stage) || now - shownAt >= REDRAW_NANOS) {
      shownAt = now;
      String count = done > 0 ? Words.number(done) : "...";
      show(stage + " " + (total > 0 ? bar((double) done / total) : count));
    }
  }

  void erase() {
    if (!shown.isEmpty()) {
      show("");
    }
  }

  private void show(String line) {
    terminal.print('\r' + " ".repeat(shown.length()) + '\r' + line);
    terminal.flush();
    shown = line;
  }

  private static String bar(double share) {
    int filled = (int) (BAR_WIDTH * Math.min(share, 1));
    String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
    return String.format(Locale.ROOT, "[%s] %.0f%%", bar, 100 * share);
  }
}
