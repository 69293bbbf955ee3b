package dev.folktag.formats.charsets;

import static java.util.Map.entry;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What the names of encodings mean on the web, as the WHATWG Encoding Standard lists them. */
public final class Encodings {
  /** Labels, less their punctuation, that Java lacks or takes for a smaller or another set. */
  private static final List<Map.Entry<String, String>> LABELS =
      List.of(
          entry("unicode(11|20)utf8|xunicode20utf8", "UTF-8"),
          entry("iso88591|usascii|xuserdefined", "windows-1252"),
          entry("iso88599", "windows-1254"),
          entry("xcp(125\\d)", "windows-$1"),
          entry("x?iso885911|tis620|dos874|cp874", "x-windows-874"),
          entry("(cs)?iso88596[ei]", "ISO-8859-6"),
          entry("(cs)?iso88598[ei]|visual|logical", "ISO-8859-8"),
          entry("iso8859(\\d+)", "ISO-8859-$1"),
          entry("shiftjis|cp932", "windows-31j"),
          entry("eucjp", "x-eucJP-Open"),
          entry("iso2022jp", "x-windows-iso2022jp"),
          entry("x?gbk|(cs)?gb2312(80)?|chinese|isoir58|csiso58gb231280", "GB18030"),
          entry("(cn|xx)?big5(hkscs)?|cp950", "x-MS950-HKSCS"),
          entry("euckr|cp949|korean|isoir149|(cs)?ksc5601(198[79])?", "x-windows-949"),
          entry("koi", "KOI8-R"),
          entry("koi8ru", "KOI8-U"),
          entry("mac|(cs)?macintosh|xmacroman", "x-MacRoman"),
          entry("xmac(cyrillic|ukrainian)", "x-MacCyrillic"));

  private Encodings() {}

  /**
   * Returns the encoding that a browser would use: {@code ISO-8859-1} is windows-1252, and {@code
   * Shift_JIS} and {@code cp932} are Microsoft's set. Any other name means what it does to Java.
   *
   * @throws IllegalArgumentException if the name is unknown
   */
  public static Charset forLabel(String label) {
    // The second look catches Java's aliases, such as latin1.
    return listed(label)
        .or(() -> listed(Charset.forName(label.strip()).name()))
        .orElseGet(() -> Charset.forName(label.strip()));
  }

  private static Optional<Charset> listed(String label) {
    String key = label.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    return LABELS.stream()
        .filter(row -> key.matches(row.getKey()))
        .map(row -> key.replaceFirst("^(?:" + row.getKey() + ")$", row.getValue()))
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .findFirst();
  }
}
