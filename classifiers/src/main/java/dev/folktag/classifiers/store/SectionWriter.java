package dev.folktag.classifiers.store;

import dev.folktag.core.features.SparseMatrix;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** Writes named sections of numbers, strings and arrays as {@link Frames}. */
public final class SectionWriter {
  private final CRC32C checksum = new CRC32C();
  private final DataOutputStream out;
  private final ByteBuffer frame = ByteBuffer.allocate(Frames.LARGEST);
  private String section = "";

  /** Starts a file. */
  public SectionWriter(OutputStream stream) throws IOException {
    out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
    out.writeLong(Frames.MAGIC);
    out.writeInt(Frames.VERSION);
    out.writeInt((int) checksum.getValue());
  }

  /** Starts a section, whose name is four ASCII characters. */
  public SectionWriter section(String name) throws IOException {
    if (!section.isEmpty()) {
      writeFrame();
    }
    section = name;
    return this;
  }

  /** Ends the file, leaving the stream open. */
  public void finish() throws IOException {
    section(Frames.END);
    writeFrame();
    out.flush();
  }

  void writeLong(long value) throws IOException {
    room(Long.BYTES).putLong(value);
  }

  void writeDouble(double value) throws IOException {
    writeLong(Double.doubleToLongBits(value));
  }

  /** Writes a number that is not negative, in as few groups of seven bits as it needs. */
  void writeCount(int count) throws IOException {
    int rest = count;
    for (; rest >= 0x80; rest >>>= 7) {
      room(1).put((byte) (rest | 0x80));
    }
    room(1).put((byte) rest);
  }

  /** Writes UTF-16 units as counts: a byte each for ASCII, and exact even for half a surrogate. */
  void writeString(String text) throws IOException {
    writeCount(text.length());
    for (int i = 0; i < text.length(); i++) {
      writeCount(text.charAt(i));
    }
  }

  void writeStrings(List<String> texts) throws IOException {
    writeCount(texts.size());
    for (String text : texts) {
      writeString(text);
    }
  }

  void writeBytes(byte[] values) throws IOException {
    writeCount(values.length);
    for (byte value : values) {
      room(1).put(value);
    }
  }

  void writeInts(int[] values) throws IOException {
    writeCount(values.length);
    for (int done = 0; done < values.length; ) {
      int count = Math.min(values.length - done, room(Integer.BYTES).remaining() / Integer.BYTES);
      frame.asIntBuffer().put(values, done, count);
      frame.position(frame.position() + count * Integer.BYTES);
      done += count;
    }
  }

  void writeFloats(float[] values) throws IOException {
    writeCount(values.length);
    for (float value : values) {
      room(Integer.BYTES).putInt(Float.floatToIntBits(value));
    }
  }

  public void writeMatrix(SparseMatrix matrix) throws IOException {
    writeInts(matrix.offsets());
    writeInts(matrix.columns());
    writeFloats(matrix.values());
  }

  /** No number is split between frames. */
  private ByteBuffer room(int bytes) throws IOException {
    if (frame.remaining() < bytes) {
      writeFrame();
    }
    return frame;
  }

  private void writeFrame() throws IOException {
    out.writeInt(Frames.code(section));
    out.writeInt(frame.position());
    out.write(frame.array(), 0, frame.position());
    out.writeInt((int) checksum.getValue());
    frame.clear();
  }
}
