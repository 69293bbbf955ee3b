package dev.folktag.classifiers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/** A model file taken apart, so that it can be changed and still have the right checksums. */
final class ModelFrames {
  private static final int HEADER = 16;

  record Frame(String section, byte[] content) {}

  final List<Frame> frames = new ArrayList<>();
  private final byte[] header;

  ModelFrames(byte[] file) {
    header = Arrays.copyOf(file, HEADER);
    for (ByteBuffer in = ByteBuffer.wrap(file).position(HEADER); in.hasRemaining(); in.getInt()) {
      byte[] name = new byte[4];
      byte[] content = new byte[in.get(name).getInt()];
      in.get(content);
      frames.add(new Frame(new String(name, US_ASCII), content));
    }
  }

  /** Changes the first frame of a section in place. */
  ModelFrames edit(String section, Consumer<ByteBuffer> change) {
    Frame frame = frames.stream().filter(f -> f.section.equals(section)).findFirst().orElseThrow();
    change.accept(ByteBuffer.wrap(frame.content));
    return this;
  }

  byte[] toBytes() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CRC32C checksum = new CRC32C();
    Consumer<byte[]> write =
        bytes -> {
          out.writeBytes(bytes);
          checksum.update(bytes);
        };
    write.accept(header);
    for (Frame frame : frames) {
      write.accept(frame.section.getBytes(US_ASCII));
      write.accept(bytes(frame.content.length));
      write.accept(frame.content);
      write.accept(bytes((int) checksum.getValue()));
    }
    return out.toByteArray();
  }

  static byte[] bytes(int value) {
    return ByteBuffer.allocate(4).putInt(value).array();
  }
}
