package dev.folktag.cli.options;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.UsageException;
import dev.folktag.core.Corpus;
import dev.folktag.core.folksonomy.Thresholds;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.formats.charsets.Encodings;
import dev.folktag.formats.options.DateOrder;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that reads a corpus. */
public final class ReadingOptions {
  private @Nullable CommandSpec spec;

  @Option(
      names = "--input-format",
      paramLabel = "FORMAT",
      description = "The corpus's format, if its name and content mislead.")
  private @Nullable String format;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Such as windows-1252 or UTF-16 (default: as declared, or UTF-8).")
  private @Nullable String encoding;

  @Option(
      names = "--tag-separator",
      paramLabel = "TEXT",
      description = "What stands between tags; ' ' for white space.")
  private @Nullable String tagSeparator;

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      description = "How to read 01/02/2024: day-first or month-first.")
  private @Nullable String dateOrder;

  @Option(names = "--skip-bad-records", description = "Skip and count bad records.")
  private boolean skipBadRecords;

  @Option(
      names = "--documents",
      paramLabel = "FILE",
      description = "The documents that a corpus of assignments names by id or URL.")
  private @Nullable Path documents;

  @Option(
      names = "--thresholds",
      paramLabel = "U,T,D",
      description =
          "Of assignments, keep documents with U users, tags that T of them gave, and then tags"
              + " on D documents.")
  private @Nullable String thresholds;

  @Option(
      names = "--labels-file",
      paramLabel = "FILE",
      description = "The XML that lists a Mulan ARFF file's labels, if it is not beside it.")
  private @Nullable Path labelsFile;

  /** Adds an option for each field, such as --tags-column. */
  @Spec
  void addColumnOptions(CommandSpec spec) {
    this.spec = spec;
    for (Field field : Field.values()) {
      spec.addOption(
          OptionSpec.builder(columnOption(field))
              .type(String[].class)
              .paramLabel("NAME")
              .description("The column or JSON field that holds the " + spelled(field) + ".")
              .build());
    }
  }

  /** Opens a corpus that is of no use without tags. */
  public Corpus tagged(Path argument, Console console) {
    return open(argument, console.in(), quiet(console).withTagsRequired(), console);
  }

  /** Opens a corpus that may have no tags. */
  public Corpus any(Path argument, InputStream standardInput, Console console) {
    return open(argument, standardInput, quiet(console), console);
  }

  /** Opens a corpus that must have content, and says what was read of it. */
  public Corpus described(Path argument, ReadOptions base, Console console) {
    ReadOptions options = base.withContentRequired().withSummary(new ReadReport(console, true));
    return open(argument, console.in(), options, console);
  }

  private static ReadOptions quiet(Console console) {
    return ReadOptions.defaults().withSummary(new ReadReport(console, false));
  }

  private Corpus open(Path argument, InputStream in, ReadOptions base, Console console) {
    Omissions omissions = new Omissions(console);
    ReadOptions options = withSpelling(base, omissions);
    if (format != null) {
      options = options.withFormat(choice("--input-format", format, Format.values()));
    }
    for (Field field : Field.values()) {
      String[] names = spec == null ? null : spec.findOption(columnOption(field)).getValue();
      options = names == null ? options : options.withColumns(field, names);
    }
    if (thresholds != null) {
      options = options.withThresholds(parseThresholds(thresholds));
    }
    if (labelsFile != null) {
      options = options.withLabelsFile(labelsFile);
    }
    if (documents != null) {
      Corpus joined = CorpusFiles.open(documents, withSpelling(quiet(console), omissions));
      options = options.withDocuments(joined, omissions::unmatched);
    }
    Corpus corpus = Inputs.corpus(argument, in, options);
    return () -> corpus.documents().onClose(omissions::summarise);
  }

  /** Adds the options that apply to the file of --documents too. */
  private ReadOptions withSpelling(ReadOptions base, Omissions omissions) {
    ReadOptions options = skipBadRecords ? base.withBadRecordsSkipped(omissions::skipped) : base;
    if (encoding != null) {
      options = options.withEncoding(charset(encoding));
    }
    if (tagSeparator != null) {
      if (tagSeparator.isEmpty()) {
        throw new UsageException("--tag-separator must not be empty");
      }
      options = options.withTagSeparator(tagSeparator);
    }
    return dateOrder == null
        ? options
        : options.withDateOrder(choice("--date-order", dateOrder, DateOrder.values()));
  }

  private static Charset charset(String name) {
    try {
      return Encodings.forLabel(name);
    } catch (IllegalArgumentException e) {
      throw new UsageException("--encoding must be a name such as windows-1252, not " + name);
    }
  }

  private static Thresholds parseThresholds(String text) {
    if (!text.matches("([1-9]\\d{0,8},){2}[1-9]\\d{0,8}")) {
      throw new UsageException("--thresholds must be three numbers such as 5,2,10, not " + text);
    }
    int[] least = Arrays.stream(text.split(",", -1)).mapToInt(Integer::parseInt).toArray();
    return new Thresholds(least[0], least[1], least[2]);
  }

  private static <E extends Enum<E>> E choice(String option, String value, E[] choices) {
    List<String> names = Arrays.stream(choices).map(ReadingOptions::spelled).toList();
    int index = names.indexOf(value.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new UsageException(
          option + " must be one of " + String.join(", ", names) + "; not " + value);
    }
    return choices[index];
  }

  private static String columnOption(Field field) {
    return "--" + spelled(field) + "-column";
  }

  static String spelled(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
