package dev.folktag.classifiers.store;

import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Reads what {@link SectionWriter} wrote. Memory follows the bytes that are really there, never a
 * length that the file claims.
 */
public final class SectionReader {
  private final CRC32C checksum = new CRC32C();
  private final DataInputStream in;
  private final long knownBytes;
  private final ByteBuffer frame = ByteBuffer.allocate(Frames.LARGEST).limit(0);
  private final int version;
  private int section;

  /**
   * Opens a file.
   *
   * @param knownBytes the file's size, which lets large arrays be allocated once, or 0
   */
  public SectionReader(InputStream stream, long knownBytes) throws IOException {
    this.knownBytes = knownBytes;
    in = new DataInputStream(new CheckedInputStream(stream, checksum));
    byte[] magic = in.readNBytes(Long.BYTES);
    if (magic.length < Long.BYTES || ByteBuffer.wrap(magic).getLong() != Frames.MAGIC) {
      throw new FolktagException("not a Folktag model: it does not start as one");
    }
    try {
      version = in.readInt();
      verify();
      require(version > 0, "its version is " + version);
      if (version > Frames.VERSION) {
        throw new FolktagException(
            "the model has format version "
                + version
                + ", but this Folktag reads up to version "
                + Frames.VERSION
                + "; upgrade Folktag");
      }
    } catch (EOFException e) {
      throw damaged("it is cut short");
    }
  }

  int version() {
    return version;
  }

  /** Refuses the file unless what was read makes sense. */
  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw damaged(otherwise);
    }
  }

  /** Returns the error for a file that makes no sense. */
  static FolktagException damaged(String reason) {
    return new FolktagException("the model is damaged: " + reason);
  }

  /** Moves to the start of a section, past any that come before it. */
  public SectionReader section(String name) throws IOException {
    do {
      require(section != Frames.code(Frames.END), "it has no section " + name);
      readFrame();
    } while (section != Frames.code(name));
    return this;
  }

  long readLong() throws IOException {
    return next(Long.BYTES).getLong();
  }

  /** Reads a finite number. */
  double readDouble() throws IOException {
    double value = Double.longBitsToDouble(readLong());
    require(Double.isFinite(value), "a number is not finite");
    return value;
  }

  /** Reads a number from 0 to 1. */
  double readFraction(String what) throws IOException {
    double value = readDouble();
    require(value >= 0 && value <= 1, what + " is not from 0 to 1");
    return value;
  }

  int readCount() throws IOException {
    long count = 0;
    for (int shift = 0; ; shift += 7) {
      byte group = next(1).get();
      count |= (group & 0x7FL) << shift;
      require(shift < Integer.SIZE && count <= Integer.MAX_VALUE, "a count is too large");
      if (group >= 0) {
        return (int) count;
      }
    }
  }

  /** Reads one of an enum's constants, which was written by name. */
  <E extends Enum<E>> E readConstant(E[] constants) throws IOException {
    String name = readString();
    return Arrays.stream(constants)
        .filter(constant -> constant.name().equals(name))
        .findAny()
        .orElseThrow(() -> damaged("it has an unknown setting, " + name));
  }

  String readString() throws IOException {
    return readString(new StringBuilder()).toString();
  }

  /** Reads a string into a buffer, replacing its content. */
  StringBuilder readString(StringBuilder buffer) throws IOException {
    buffer.setLength(0);
    for (int left = readCount(); left > 0; left--) {
      buffer.append((char) readCount());
    }
    return buffer;
  }

  List<String> readStrings() throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = readCount(); left > 0; left--) {
      texts.add(readString());
    }
    return List.copyOf(texts);
  }

  byte[] readBytes() throws IOException {
    ByteArrayOutputStream values = new ByteArrayOutputStream();
    for (int left = readCount(), count; left > 0; left -= count) {
      count = Math.min(left, next(1).remaining());
      values.write(frame.array(), frame.position(), count);
      frame.position(frame.position() + count);
    }
    return values.toByteArray();
  }

  int[] readInts() throws IOException {
    int length = readCount();
    int[] values = new int[(int) Math.min(length, Math.max(Frames.LARGEST, knownBytes / 4))];
    for (int done = 0; done < length; ) {
      if (done == values.length) {
        values = Arrays.copyOf(values, (int) Math.min(length, 2L * done));
      }
      int count = Math.min(values.length - done, next(Integer.BYTES).remaining() / Integer.BYTES);
      frame.asIntBuffer().get(values, done, count);
      frame.position(frame.position() + count * Integer.BYTES);
      done += count;
    }
    return values;
  }

  /** Reads finite numbers. */
  float[] readFloats() throws IOException {
    int[] bits = readInts();
    float[] values = new float[bits.length];
    for (int i = 0; i < bits.length; i++) {
      values[i] = Float.intBitsToFloat(bits[i]);
      require(Float.isFinite(values[i]), "a number is not finite");
    }
    return values;
  }

  /** Reads a matrix with this many columns. */
  public SparseMatrix readMatrix(int columnCount) throws IOException {
    int[] offsets = readInts();
    int[] columns = readInts();
    float[] values = readFloats();
    require(
        offsets.length > 0
            && offsets[0] == 0
            && IntStream.range(1, offsets.length).allMatch(i -> offsets[i - 1] <= offsets[i])
            && offsets[offsets.length - 1] == columns.length
            && columns.length == values.length
            && Arrays.stream(columns).allMatch(column -> column >= 0 && column < columnCount),
        "a matrix is malformed");
    return new SparseMatrix(columnCount, offsets, columns, values);
  }

  private ByteBuffer next(int bytes) throws IOException {
    if (frame.remaining() < bytes) {
      int current = section;
      readFrame();
      require(section == current && frame.remaining() >= bytes, "a section ends early");
    }
    return frame;
  }

  private void readFrame() throws IOException {
    try {
      section = in.readInt();
      int length = in.readInt();
      require(length >= 0 && length <= Frames.LARGEST, "a section has an impossible length");
      in.readFully(frame.array(), 0, length);
      frame.position(0).limit(length);
      verify();
    } catch (EOFException e) {
      throw damaged("it is cut short");
    }
  }

  private void verify() throws IOException {
    int expected = (int) checksum.getValue();
    require(in.readInt() == expected, "its checksum does not match");
  }
}
