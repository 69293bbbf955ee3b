package dev.folktag.formats;

import java.util.regex.Pattern;

/** The formats that can be read, and how each is recognised. */
enum Format {
  JSON_LINES("jsonl|ndjson", "\\{"),
  SPARSE_VECTORS("svm|libsvm|svmlight", "#|[\\d\\s,]+(:|#|$)");

  private final Pattern fileName;
  private final Pattern opening;

  Format(String extensions, String opening) {
    this.fileName = Pattern.compile("(?i)\\.(" + extensions + ")(\\.gz)?$");
    this.opening = Pattern.compile(opening);
  }

  /** The name goes first, so that a bad first line is explained in terms of the intended format. */
  static Format of(String name, Lines lines) {
    for (Format format : values()) {
      if (format.fileName.matcher(name).find()) {
        return format;
      }
    }
    String opening = lines.opening();
    for (Format format : values()) {
      if (opening.isEmpty() || format.opening.matcher(opening).lookingAt()) {
        return format;
      }
    }
    throw lines.errorInOpening(
        "expected JSON Lines (an object on each line) or sparse vectors"
            + " (tag,tag feature:value ...), not "
            + Lines.quote(opening));
  }

  DocumentReader reader(Lines lines) {
    return switch (this) {
      case JSON_LINES -> new JsonLinesReader(lines);
      case SPARSE_VECTORS -> new SparseVectorReader(lines);
    };
  }
}
