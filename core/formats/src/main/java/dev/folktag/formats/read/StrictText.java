package dev.folktag.formats.read;

import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Decodes bytes, and refuses invalid ones on their own line. An {@code InputStreamReader} decodes
 * ahead, so it would blame an earlier line.
 */
final class StrictText extends Reader {
  private final Source source;
  private final Bytes in;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 15).flip();
  private final CharBuffer chars = CharBuffer.allocate(1 << 15).flip();
  private boolean ended;
  private long line = 1;
  private char previous = '\n';

  StrictText(Source source, Bytes in, Charset encoding) {
    this.source = source;
    this.in = in;
    decoder = encoding.newDecoder();
  }

  @Override
  public int read(char[] into, int offset, int length) {
    int at = offset;
    while (at == offset && length > 0) {
      if (!chars.hasRemaining() && !decode()) {
        return -1;
      }
      while (chars.hasRemaining() && at < offset + length) {
        char next = chars.get();
        // Files that were joined end to end have a byte order mark on later lines too.
        if (next != '\uFEFF' || (previous != '\n' && previous != '\r')) {
          line += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
          previous = next;
          into[at++] = next;
        }
      }
    }
    return at - offset;
  }

  private boolean decode() {
    chars.clear();
    CoderResult result = decoder.decode(bytes, chars, ended);
    while (chars.position() == 0 && result.isUnderflow() && !ended) {
      bytes.compact();
      int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
      ended = count < 0;
      bytes.position(bytes.position() + Math.max(count, 0)).flip();
      result = decoder.decode(bytes, chars, ended);
    }
    if (result.isUnmappable() && chars.hasRemaining() && isWindowsControl()) {
      chars.put((char) Byte.toUnsignedInt(bytes.get()));
    }
    if (!chars.flip().hasRemaining() && result.isError()) {
      if (ended) {
        source.noteEndInCharacter();
      }
      throw source.error(
          line,
          "%snot valid %s; name the file's encoding with ReadOptions.withEncoding"
              .formatted(ended ? "cut off, or " : "", decoder.charset()));
    }
    return chars.hasRemaining();
  }

  /** On the web, the gaps in Windows' code pages below 0xA0 are control characters. */
  private boolean isWindowsControl() {
    return decoder.charset().name().startsWith("windows-125")
        && Byte.toUnsignedInt(bytes.get(bytes.position())) < 0xA0;
  }

  @Override
  public void close() {}
}
