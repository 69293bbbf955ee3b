package dev.folktag.formats;

import dev.folktag.formats.arff.ArffReader;
import dev.folktag.formats.markup.DeliciousXmlReader;
import dev.folktag.formats.markup.FeedReader;
import dev.folktag.formats.markup.Markup;
import dev.folktag.formats.markup.NetscapeReader;
import dev.folktag.formats.markup.WordPressReader;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.plain.FastTextReader;
import dev.folktag.formats.plain.FolderReader;
import dev.folktag.formats.plain.Posts;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.tables.JsonLinesReader;
import dev.folktag.formats.tables.JsonReader;
import dev.folktag.formats.tables.TableReader;
import dev.folktag.formats.tables.XmlRowsReader;
import dev.folktag.formats.workbook.WorkbookReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** How each format is recognised and read. */
final class Formats {
  /**
   * The first match wins. Formats that can be answered line by line must come before any whose test
   * waits for {@link Source#head}, and the loosest tests come last.
   */
  private static final List<Entry> TABLE =
      List.of(
          new Entry(Format.XLSX, "", WorkbookReader::recognises, WorkbookReader::open),
          new Entry(Format.MARKDOWN, "", Posts::recognises, Posts::open),
          new Entry(Format.JSON, "", JsonReader::recognises, JsonReader::new),
          new Entry(Format.JSON_LINES, "jsonl|ndjson", opensWith("\\{|$"), JsonLinesReader::open),
          new Entry(Format.CSV, "", TableReader::opensWithHeader, TableReader::open),
          new Entry(
              Format.FASTTEXT,
              "",
              source -> FastTextReader.hasLabel(source.opening()),
              FastTextReader::new),
          new Entry(Format.ARFF, "arff", opensWith("(?i)%(?!PDF-)|@relation\\s"), ArffReader::new),
          new Entry(
              Format.SPARSE_VECTORS,
              "svm|libsvm|svmlight",
              opensWith("#|[\\d\\s,]+(:|#|$)"),
              SparseVectorReader::new),
          new Entry(Format.WORDPRESS, "wxr", Markup::isWordPress, WordPressReader::new),
          new Entry(Format.FEED, "rss|atom", Markup::isFeed, FeedReader::new),
          new Entry(Format.XML_ROWS, "", XmlRowsReader::recognises, XmlRowsReader::new),
          new Entry(Format.DELICIOUS_XML, "", Markup::isDeliciousXml, DeliciousXmlReader::new),
          new Entry(Format.BOOKMARKS, "", Markup::isNetscape, NetscapeReader::new),
          // Its first lines may have no labels.
          new Entry(
              Format.FASTTEXT,
              "",
              source -> FastTextReader.hasLabel(source.head()),
              FastTextReader::new),
          new Entry(Format.CSV, "csv|tsv|tab", TableReader::recognises, TableReader::open));

  private Formats() {}

  /** The name goes first, so that a bad first line is explained in terms of the intended format. */
  static DocumentReader reader(Source source) {
    Optional<Path> folder = source.file().filter(Files::isDirectory);
    if (folder.isPresent()) {
      return new FolderReader(folder.get(), source);
    }
    if (source.options().format().equals(Optional.of(Format.FOLDER))) {
      throw source.error(0, "this is not a folder; leave out ReadOptions.withFormat");
    }
    // A workbook is often saved under the name of CSV.
    Optional<Format> given =
        WorkbookReader.recognises(source) ? Optional.of(Format.XLSX) : source.options().format();
    Optional<String> binary = BinaryFiles.complaint(source);
    if (binary.isPresent() && !given.equals(Optional.of(Format.XLSX))) {
      throw source.error(0, binary.get());
    }
    Entry chosen =
        first(entry -> given.equals(Optional.of(entry.format())))
            .or(() -> first(entry -> entry.names(source.name())))
            .or(() -> first(entry -> entry.content().test(source)))
            .orElseThrow(() -> source.error(0, unknown(source)));
    source.tally().noteFormat(chosen.format());
    return chosen.reader().apply(source);
  }

  private static Optional<Entry> first(Predicate<Entry> test) {
    return TABLE.stream().filter(test).findFirst();
  }

  private static String unknown(Source source) {
    return "no known format starts with %s; set ReadOptions.withFormat or ReadOptions.withEncoding"
        .formatted(Lines.quote(source.opening()));
  }

  private static Predicate<Source> opensWith(String regex) {
    Pattern opening = Pattern.compile(regex);
    return source -> opening.matcher(source.opening()).lookingAt();
  }

  /** A format with the file extensions that mean it alone, as a regular expression, or "". */
  private record Entry(
      Format format,
      String extensions,
      Predicate<Source> content,
      Function<Source, DocumentReader> reader) {
    boolean names(String file) {
      return !extensions.isEmpty() && file.matches("(?is).*\\.(" + extensions + ")(\\.gz)?");
    }
  }
}
