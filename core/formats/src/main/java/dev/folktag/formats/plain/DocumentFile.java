package dev.folktag.formats.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.markup.Html;
import dev.folktag.formats.markup.Markup;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A text or HTML file that is one document. */
final class DocumentFile {
  private static final Pattern HTML = Pattern.compile("(?is).*\\.x?html?");

  /** Archives of mail and news name their files by number, with no extension. */
  private static final Pattern TEXT =
      Pattern.compile("(?is)[^.]*|.*\\.(te?xt|md|markdown|rst|\\d*)");

  private DocumentFile() {}

  /** Completes a document with a file's content, or throws a {@link FolktagException}. */
  static Document read(Path file, ReadOptions options, Document.Builder document) {
    String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.gz$", "");
    boolean html = HTML.matcher(name).matches();
    return open(
        file,
        options,
        source -> {
          if (html) {
            Html page = page(source);
            return document.title(page.title()).text(page.text()).links(page.links()).build();
          }
          if (!TEXT.matcher(name).matches()) {
            throw source.error(
                0,
                "not a text or HTML file; move it away, or use ReadOptions.withBadRecordsSkipped");
          }
          return document.text(text(source)).build();
        });
  }

  /** Returns what is made of a file while it is open. */
  static <T> T open(Path file, ReadOptions options, Function<Source, T> reader) {
    if (!Files.isRegularFile(file)) {
      throw new FolktagException(file + ": a broken link, or not a regular file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return reader.apply(new Source(in, file.toString(), file, options));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns all the text, with lines that end in a line feed and no space. */
  static String text(Source source) {
    return withPlainLineEnds(content(source, UTF_8));
  }

  private static String withPlainLineEnds(String text) {
    StringBuilder plain = new StringBuilder(text.length() + 1);
    text.lines().forEach(line -> plain.append(line.stripTrailing()).append('\n'));
    return plain.toString().strip();
  }

  private static Html page(Source source) {
    String html =
        content(source, Markup.encoding(source, Html.declaredCharset(source.headBytes())));
    try {
      return Html.parse(html, "");
    } catch (IllegalArgumentException e) {
      throw source.error(0, String.valueOf(e.getMessage()), e);
    }
  }

  private static String content(Source source, Charset encoding) {
    try {
      return content(source, source.text(encoding));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String content(Source source, Reader text) throws IOException {
    // Pieces, unlike a growing buffer, let a small heap reach the limit.
    List<String> pieces = new ArrayList<>();
    char[] buffer = new char[1 << 12];
    int length = 0;
    for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
      length += count;
      if (length > Limits.RECORD_LENGTH) {
        throw source.error(0, Limits.TOO_LONG);
      }
      String piece = new String(buffer, 0, count);
      if (piece.indexOf('\0') >= 0) {
        throw source.error(0, "holds NUL characters; if it is text, use ReadOptions.withEncoding");
      }
      pieces.add(piece);
    }
    return String.join("", pieces);
  }
}
