package dev.folktag.formats.workbook;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Spells a cell's value, whatever locale its number format was made in. */
final class CellText {
  private static final MathContext EXCEL_DIGITS = new MathContext(15);
  private static final int YEAR_10000 = 2_958_466;
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|\\[[^\\[\\]]*+]|[\\\\_*].");
  private static final Pattern DATE_CODE = Pattern.compile("(?i)[dy]|mmm");
  private static final Pattern ZEROS = Pattern.compile("0{2,30}");
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern ERROR = Pattern.compile("#(N/A|[A-Z/0_]+[!?])");

  private CellText() {}

  /** Returns "" for an empty cell, and for an error such as #N/A. */
  static String of(@Nullable Cell cell, boolean from1904) {
    if (cell == null || cell.getValue() == null || cell.getType() == CellType.ERROR) {
      return "";
    }
    if (cell.getValue() instanceof BigDecimal number) {
      return number(cell, number, from1904);
    }
    String text = cell.getValue().toString();
    if (cell.getType() == CellType.FORMULA && ERROR.matcher(text).matches()) {
      return "";
    }
    // The file spells control characters, such as a carriage return, as _x000D_.
    return ESCAPE
        .matcher(text)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
        .strip();
  }

  private static String number(Cell cell, BigDecimal number, boolean from1904) {
    String format = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
    double days = number.doubleValue();
    if (days >= 0 && days < YEAR_10000 && isDate(cell.getDataFormatId(), format)) {
      LocalDateTime start =
          from1904 ? LocalDateTime.of(1904, 1, 1, 0, 0) : LocalDateTime.of(1899, 12, 30, 0, 0);
      LocalDateTime time = start.plusSeconds(Math.round(days * 86_400));
      return time.format(
          days % 1 == 0 ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }
    if (Math.abs(number.scale()) > 100) {
      return number.toString();
    }
    // Excel shows 15 digits of a fraction, and so hides that 1.1 is stored as 1.1000000000000001.
    String digits =
        (number.scale() > 0 ? number.round(EXCEL_DIGITS) : number)
            .stripTrailingZeros()
            .toPlainString();
    // A code such as 004 is a number with the format 000.
    boolean padded = ZEROS.matcher(format).matches() && digits.chars().allMatch(Character::isDigit);
    return padded ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits : digits;
  }

  /** The ids are those of the built-in date formats, which a file does not spell out. */
  private static boolean isDate(@Nullable Integer id, String format) {
    return format.isEmpty()
        ? id != null
            && ((id >= 14 && id <= 17)
                || id == 22
                || (id >= 27 && id <= 31)
                || (id >= 34 && id <= 36)
                || (id >= 50 && id <= 58))
        : DATE_CODE.matcher(LITERAL.matcher(format).replaceAll("")).find();
  }
}
