package dev.folktag.formats.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** A sheet as CSV, so that its header and cells mean what they mean in any table. */
final class SheetText {
  private static final CSVFormat CSV =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get();

  private final Sheet sheet;
  private final boolean from1904;
  private final BitSet columns = new BitSet();

  /** By the line at which it changes, how far the sheet's row numbers are from the lines'. */
  private final TreeMap<Long, Long> shifts = new TreeMap<>(Map.of(0L, 0L));

  /** Reads the sheet once, for its damage to show and to learn which columns are in use. */
  SheetText(Source source, Sheet sheet, boolean from1904) {
    this.sheet = sheet;
    this.from1904 = from1904;
    long count = 0;
    for (Iterator<Row> rows = rows(); rows.hasNext(); count++) {
      Row row = rows.next();
      for (int at = 0; at < row.getCellCount(); at++) {
        if (!CellText.of(row.getCell(at), from1904).isEmpty()) {
          columns.set(at);
        }
      }
      // An empty cell takes no room in the file, but three bytes as CSV.
      if (3 * count * columns.cardinality() > WorkbookReader.MAX_BYTES) {
        throw source.error(0, WorkbookReader.TOO_LARGE);
      }
    }
  }

  String name() {
    return sheet.getName();
  }

  boolean isEmpty() {
    return columns.isEmpty();
  }

  /** Returns what the workbook calls the row that starts on a line of the CSV. */
  String place(long line) {
    return "sheet " + Lines.quote(name()) + ", row " + (line + shifts.floorEntry(line).getValue());
  }

  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
  InputStream csv() {
    Iterator<Row> rows = rows();
    return new SequenceInputStream(
        new Enumeration<InputStream>() {
          private long line = 1;

          @Override
          public boolean hasMoreElements() {
            return rows.hasNext();
          }

          @Override
          public InputStream nextElement() {
            Row row = rows.next();
            long shift = row.getRowNum() - line;
            if (shift != shifts.floorEntry(line).getValue()) {
              shifts.put(line, shift);
            }
            String text = CSV.format(columns.stream().mapToObj(at -> cell(row, at)).toArray());
            line += text.lines().count();
            return new ByteArrayInputStream((text + "\n").getBytes(UTF_8));
          }
        });
  }

  private String cell(Row row, int at) {
    return at < row.getCellCount() ? CellText.of(row.getCell(at), from1904) : "";
  }

  private Iterator<Row> rows() {
    try {
      return sheet.openStream().iterator();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
