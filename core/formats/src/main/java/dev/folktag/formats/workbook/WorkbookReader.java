package dev.folktag.formats.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.tables.TableReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Finds the table in an Excel workbook (.xlsx). The packed file is held in memory. */
public final class WorkbookReader {
  static final int MAX_BYTES = 500_000_000;
  static final String TOO_LARGE =
      "the workbook unpacks to more than the limit of 500,000,000 bytes; save it as CSV";

  private static final String STRICT_DATES =
      "its dates are stored as in Strict Open XML, which is not read; save it as an ordinary Excel workbook, or as CSV";
  private static final int MAX_SHEETS = 1_000;
  private static final int ROWS_TRIED = 100;
  private static final Pattern SIGNATURE =
      Pattern.compile(
          "(?s)PK\\x03\\x04(?!.*\\.bin(?<=xl/workbook\\.bin)).*?xl/(workbook|worksheets/|sharedStrings|styles|theme/|_rels/)");

  private WorkbookReader() {}

  /** Returns whether the input is a ZIP archive with a workbook's parts. */
  public static boolean recognises(Source source) {
    return source.opening().startsWith("PK\3\4")
        && SIGNATURE.matcher(new String(source.headBytes(), ISO_8859_1)).lookingAt();
  }

  /** Reads the only sheet that has content or, of several, the only one that has tags. */
  public static DocumentReader open(Source source) {
    List<SheetText> sheets = sheets(source);
    List<SheetText> tables =
        sheets.size() < 2
            ? sheets
            : sheets.stream().filter(sheet -> hasTags(sheet, source)).toList();
    if (sheets.isEmpty()) {
      return () -> null;
    }
    if (tables.size() != 1) {
      List<String> names =
          (tables.isEmpty() ? sheets : tables).stream().map(s -> Lines.quote(s.name())).toList();
      throw source.error(
          0,
          "any of the sheets %s may be meant; hide the others, or save it as a file of its own"
              .formatted(String.join(", ", names)));
    }
    SheetText sheet = tables.get(0);
    return TableReader.open(source.converted(sheet.csv(), sheet::place));
  }

  private static List<SheetText> sheets(Source source) {
    try {
      byte[] packed = source.bytes().readNBytes(MAX_BYTES + 1);
      if (packed.length > MAX_BYTES || !unpacksWithinLimit(packed)) {
        throw source.error(0, TOO_LARGE);
      }
      // In memory, so there is nothing to close.
      ReadableWorkbook book =
          new ReadableWorkbook(new ByteArrayInputStream(packed), new ReadingOptions(true, false));
      if (book.getSheets().count() > MAX_SHEETS) {
        throw source.error(0, "more sheets than the limit of 1,000");
      }
      return book.getSheets()
          .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
          .map(sheet -> new SheetText(source, sheet, book.isDate1904()))
          .filter(sheet -> !sheet.isEmpty())
          .toList();
    } catch (FolktagException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (String.valueOf(e.getMessage()).equals("Unknown cell type : d")) {
        throw source.error(0, STRICT_DATES, e);
      }
      // The library meets a damaged part with unchecked exceptions of every kind.
      throw source.error(
          0,
          "not an Excel workbook, or a damaged or cut-off one; save it again as .xlsx or CSV",
          e);
    }
  }

  /** The sizes that an archive declares may be false, so its bytes are counted too. */
  private static boolean unpacksWithinLimit(byte[] packed) throws IOException {
    try (ZipFile zip = ZipFile.builder().setByteArray(packed).get()) {
      long left = MAX_BYTES;
      byte[] buffer = new byte[1 << 16];
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.getSize() > left) {
          return false;
        }
        try (InputStream part = zip.getInputStream(entry)) {
          for (int count = 0; count >= 0; count = part.read(buffer)) {
            left -= count;
            if (left < 0) {
              return false;
            }
          }
        }
      }
      return true;
    }
  }

  private static boolean hasTags(SheetText sheet, Source source) {
    // A bad row is for the real pass to report; it must not get its sheet passed over.
    boolean[] anyBad = {false};
    Source trial =
        new Source(
            InputStream.nullInputStream(),
            source.name(),
            null,
            source.options().withBadRecordsSkipped(e -> anyBad[0] = true));
    DocumentReader reader;
    try {
      reader = TableReader.open(trial.converted(sheet.csv(), sheet::place));
    } catch (FolktagException noTable) {
      return false;
    }
    try {
      Stream<Document> first =
          Stream.generate(reader::next).takeWhile(Objects::nonNull).limit(ROWS_TRIED);
      return first.anyMatch(document -> !document.tags().isEmpty()) || anyBad[0];
    } finally {
      reader.close();
    }
  }
}
