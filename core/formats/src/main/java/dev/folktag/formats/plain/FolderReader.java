package dev.folktag.formats.plain;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.DocumentReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a document from each file under a folder, tagged with the sub-folders that it is in. */
public final class FolderReader implements DocumentReader {
  /** By name, so that a corpus is the same on every system. */
  private static final Pattern HIDDEN =
      Pattern.compile("(?is)\\..*|thumbs\\.db|desktop\\.ini|__MACOSX");

  private final Path root;
  private final ReadOptions options;
  private final Deque<Level> levels = new ArrayDeque<>();

  /** Starts at the top of a folder. */
  public FolderReader(Path root, ReadOptions options) {
    this.root = root;
    this.options = options;
    enter(root);
  }

  /** Returns whether a file is under a folder and not hidden, or a link there leads to it. */
  public static boolean reads(Path root, Path file) throws IOException {
    return reads(root, file, new HashSet<>());
  }

  private static boolean reads(Path entry, Path file, Set<Path> seen) throws IOException {
    if (!Files.isDirectory(entry)) {
      return Files.exists(entry) && Files.isSameFile(entry, file);
    }
    if (seen.add(entry.toRealPath())) {
      for (Path inner : entries(entry)) {
        if (reads(inner, file, seen)) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> listing = Files.list(folder)) {
      return listing
          .filter(entry -> !HIDDEN.matcher(name(entry)).matches())
          .sorted(Comparator.comparing(FolderReader::name))
          .toList();
    }
  }

  @Override
  public @Nullable Document next() {
    while (!levels.isEmpty()) {
      Iterator<Path> entries = levels.element().entries();
      if (!entries.hasNext()) {
        levels.pop();
        continue;
      }
      Path entry = entries.next();
      if (Files.isDirectory(entry)) {
        enter(entry);
        continue;
      }
      try {
        return read(entry);
      } catch (FolktagException e) {
        options.badRecordListener().orElseThrow(() -> e).accept(e);
      }
    }
    return null;
  }

  private void enter(Path folder) {
    try {
      Path real = folder.toRealPath();
      // A link back to a folder that is being read leads to nothing new.
      if (levels.stream().noneMatch(level -> level.realPath().equals(real))) {
        levels.push(new Level(real, entries(folder).iterator()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Document read(Path file) {
    List<String> names = new ArrayList<>();
    root.relativize(file).forEach(name -> names.add(name.toString()));
    String id = String.join("/", names);
    if (id.indexOf('\uFFFD') >= 0) {
      throw new FolktagException(
          file
              + ": the name is not valid in the system's encoding; rename it, or use a UTF-8 locale");
    }
    Document.Builder document = Document.builder(id).tags(names.subList(0, names.size() - 1));
    return DocumentFile.read(file, options, document);
  }

  private static String name(Path entry) {
    return String.valueOf(entry.getFileName());
  }

  /** A folder that is being read, and what is left of it. */
  private record Level(Path realPath, Iterator<Path> entries) {}
}
