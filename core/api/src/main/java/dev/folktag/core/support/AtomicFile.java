package dev.folktag.core.support;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that readers see all of the old content or all of the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** What to write. */
  @FunctionalInterface
  public interface Content {
    /** Writes the content, leaving the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Replaces or creates a file. If writing fails, the old file is untouched. A replaced file keeps
   * its permissions, and a symbolic link keeps pointing at it. A device or pipe is written in
   * place.
   */
  public static void write(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder");
    }
    if (Files.isSymbolicLink(file) && Files.notExists(file)) {
      write(file.resolveSibling(Files.readSymbolicLink(file)), content);
      return;
    }
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        content.writeTo(out);
      }
      return;
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(".folktag-" + unique + ".tmp");
    try {
      try (FileChannel channel = create(draft, file)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Creates the draft, with errors that name the file that was asked for. */
  private static FileChannel create(Path draft, Path file) throws IOException {
    try {
      return FileChannel.open(draft, CREATE_NEW, WRITE);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(file.toString(), null, "its folder is not writable");
    }
  }
}
