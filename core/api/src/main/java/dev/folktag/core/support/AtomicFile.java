package dev.folktag.core.support;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Writes a file so that readers see all of the old content or all of the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** What to write. */
  @FunctionalInterface
  public interface Content {
    /** Writes the content, leaving the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  private interface Move {
    void run(Path draft, Path target) throws IOException;
  }

  /**
   * Replaces or creates a file. If writing fails, the old file is untouched. A replaced file keeps
   * its owner, group and permissions, and a symbolic link keeps pointing at it. A device or pipe is
   * written in place.
   *
   * @throws AccessDeniedException if this user may not keep the owner or group, unless everyone may
   *     read the file
   */
  public static void write(Path file, Content content) throws IOException {
    write(file, content, (draft, target) -> Files.move(draft, target, ATOMIC_MOVE));
  }

  /**
   * Writes as {@link #write} does, but only if the file is still as the caller read it. Of several
   * callers that read the same content, in any processes, only one can change it.
   *
   * @param expected the file's content, or null if there was no file
   * @throws FileSystemException if the file has changed, or is being replaced just now
   */
  public static void replace(Path file, byte @Nullable [] expected, Content content)
      throws IOException {
    write(
        file,
        content,
        (draft, target) -> {
          // A file, since a lock on the target would not outlive its renaming.
          Path lock = target.resolveSibling("." + target.getFileName() + ".lock");
          try {
            Files.createFile(lock);
          } catch (FileAlreadyExistsException e) {
            throw new FileSystemException(
                file.toString(),
                null,
                "is being replaced by someone else; if it is not, delete " + lock);
          }
          try {
            if (!Arrays.equals(
                expected, Files.exists(target) ? Files.readAllBytes(target) : null)) {
              throw new FileSystemException(
                  file.toString(), null, "has changed since it was read; try again");
            }
            Files.move(draft, target, ATOMIC_MOVE);
          } finally {
            Files.deleteIfExists(lock);
          }
        });
  }

  private static void write(Path file, Content content, Move move) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder");
    }
    if (Files.isSymbolicLink(file) && Files.notExists(file)) {
      write(file.resolveSibling(Files.readSymbolicLink(file)), content, move);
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
        if (exists) {
          copyAccess(target, draft);
        }
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      move.run(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyAccess(Path target, Path draft) throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(draft, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    PosixFileAttributes fresh = view.readAttributes();
    view.setPermissions(old.permissions());
    try {
      if (!fresh.group().equals(old.group())) {
        view.setGroup(old.group());
      }
      if (!fresh.owner().equals(old.owner())) {
        view.setOwner(old.owner());
      }
    } catch (FileSystemException e) {
      // Only root may give a file away. Going on must lock no reader out.
      if (!old.permissions().containsAll(PosixFilePermissions.fromString("r--r--r--"))) {
        String owner = old.owner().getName() + ":" + old.group().getName();
        throw new AccessDeniedException(
            target.toString(), null, "this user cannot keep its owner and group, " + owner);
      }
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
