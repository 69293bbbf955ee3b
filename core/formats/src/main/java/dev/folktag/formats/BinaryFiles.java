package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.folktag.formats.read.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names the files that are not text, which would otherwise be blamed on their encoding. */
final class BinaryFiles {
  private static final Pattern SUSPECT =
      Pattern.compile("[\\x00-\\x08\\x0E-\\x1F\uFFFD]|^(%PDF-|BZh)");
  private static final String EXPORT = "export its rows as CSV or JSON Lines";
  private static final String UNPACK = "unpack it first";
  private static final String EXTRACT = "save its text as a .txt file in a folder";
  private static final String RESAVE = "save it as .xlsx or CSV, without a password";
  private static final List<Kind> KINDS =
      List.of(
          new Kind("PAR[1E][\\x00-\\x1F]", "a Parquet file", EXPORT),
          new Kind("ARROW1\\x00|FEA1\\x00|\\xFF{4}", "an Arrow or Feather file", EXPORT),
          new Kind("Obj\\x01", "an Avro file", EXPORT),
          new Kind("ORC[\\x00-\\x08\\x0A-\\x1F]", "an ORC file", EXPORT),
          new Kind("SQLite format 3\\x00", "an SQLite database", EXPORT),
          new Kind("\\x89HDF", "an HDF5 file", EXPORT),
          new Kind("\\x93NUMPY", "a NumPy array", EXPORT),
          new Kind("\\x80[\\x02-\\x05]", "a Python pickle", EXPORT),
          new Kind("\\xD0\\xCF\\x11\\xE0", "an old (.xls, .doc) or encrypted Office file", RESAVE),
          new Kind(
              "PK\\x03\\x04.*opendocument\\.spreadsheet", "an OpenDocument spreadsheet", RESAVE),
          new Kind("PK\\x03\\x04.*xl/workbook\\.bin", "a binary Excel workbook (.xlsb)", RESAVE),
          new Kind("PK\\x03\\x04.*word/document\\.xml", "a Word document", EXTRACT),
          new Kind("PK(\\x03\\x04|\\x05\\x06)", "a ZIP archive", UNPACK),
          new Kind("7z\\xBC\\xAF", "a 7-Zip archive", UNPACK),
          new Kind("Rar!\\x1A", "a RAR archive", UNPACK),
          new Kind(".{257}ustar[\\x00 ]", "a tar archive", UNPACK),
          new Kind("BZh\\d1AY&SY", "compressed with bzip2", UNPACK),
          new Kind("\\xFD7zXZ", "compressed with xz", UNPACK),
          new Kind("\\x28\\xB5\\x2F\\xFD", "compressed with Zstandard", UNPACK),
          new Kind("\\x04\\x22\\x4D\\x18|mozLz40\\x00", "compressed with LZ4", UNPACK),
          new Kind("%PDF-", "a PDF file", EXTRACT),
          new Kind("\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a", "an image", "only text can be read"));

  private BinaryFiles() {}

  /** Returns whether the first line hints at a binary file; only then is more waited for. */
  private static boolean suspects(Source source) {
    return SUSPECT.matcher(source.opening()).find();
  }

  /** Returns what a binary input is, and what to do with it. */
  static Optional<String> complaint(Source source) {
    if (!suspects(source)) {
      return Optional.empty();
    }
    String head = new String(source.headBytes(), ISO_8859_1);
    for (Kind kind : KINDS) {
      if (Pattern.compile(kind.signature, Pattern.DOTALL).matcher(head).lookingAt()) {
        return Optional.of("this is " + kind.name + ", which is not read; " + kind.advice);
      }
    }
    return source.opening().contains("\0")
            || (source.opening().contains("\uFFFD") && source.head().contains("\0"))
        ? Optional.of(
            "this is a binary file of no known kind; if it is text, as in UTF-16, set ReadOptions.withEncoding")
        : Optional.empty();
  }

  /** A kind of file, whose signature matches its first bytes. */
  private record Kind(String signature, String name, String advice) {}
}
