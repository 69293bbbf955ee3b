package dev.folktag.classifiers.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;

/**
 * The layout that writer and reader agree on. A file is the magic number, the version, and a
 * checksum; then frames, each a section's name, a length, that many bytes, and the checksum of all
 * the file so far. Frames are small, so that a reader checks every byte before it believes it.
 */
final class Frames {
  /** "Folktag" after a byte that no text file starts with. */
  static final long MAGIC = 0x89_46_6F_6C_6B_74_61_67L;

  static final int VERSION = 2;
  static final int LARGEST = 1 << 16;
  static final String END = "END.";

  private Frames() {}

  static int code(String section) {
    return ByteBuffer.wrap(section.getBytes(US_ASCII)).getInt();
  }
}
