package dev.folktag.cli.options;

import static java.util.stream.Collectors.joining;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Words;
import dev.folktag.formats.options.ReadSummary;
import java.util.List;
import java.util.function.Consumer;

/** Tells the user, once, how a corpus was understood, so that a misreading shows. */
final class ReadReport implements Consumer<ReadSummary> {
  private static final int SHOWN = 8;
  private static final int LONGEST_NAME = 60;

  private final Console console;
  private final boolean inFull;
  private boolean said;

  /** Unless it is in full, the report has only the fields that were dropped. */
  ReadReport(Console console, boolean inFull) {
    this.console = console;
    this.inFull = inFull;
  }

  @Override
  public void accept(ReadSummary read) {
    if (said) {
      return;
    }
    said = true;
    if (inFull) {
      describe(read);
    }
    for (ReadSummary.Dropped dropped : read.dropped()) {
      console.say(
          "Dropped the %s of %s; the first: %s"
              .formatted(
                  dropped.field(), Words.count(dropped.count(), "record"), dropped.firstReason()));
    }
  }

  private void describe(ReadSummary read) {
    console.say(
        "Read %s %s: %s with tags, %s%s."
            .formatted(
                Words.count(read.documents(), "document"),
                read.format().map(f -> "as " + ReadingOptions.spelled(f)).orElse("from a folder"),
                Words.number(read.tagged()),
                read.empty() == 0 ? "" : Words.number(read.empty()) + " empty, ",
                Words.count(read.tags().size(), "different tag")));
    if (!read.columns().isEmpty()) {
      console.say(
          read.columns().entrySet().stream()
              .map(column -> column.getKey() + " from " + quoted(column.getValue()))
              .collect(joining(", ", "Columns: ", ".")));
    }
    list("Ignored columns", read.ignoredColumns().stream().map(ReadReport::quoted).toList());
    list(
        "Commonest tags",
        read.tags().entrySet().stream()
            .limit(SHOWN)
            .map(tag -> quoted(tag.getKey()) + " (" + Words.number(tag.getValue()) + ")")
            .toList());
  }

  private void list(String heading, List<String> items) {
    if (!items.isEmpty()) {
      String more = items.size() > SHOWN ? " and " + (items.size() - SHOWN) + " more." : ".";
      console.say(items.stream().limit(SHOWN).collect(joining(", ", heading + ": ", more)));
    }
  }

  private static String quoted(String name) {
    String start = name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "..." : name;
    return '"' + start.replaceAll("\\p{Cc}", "?") + '"';
  }
}
