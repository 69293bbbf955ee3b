package dev.folktag.formats.plain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the files under a folder in order of name, less hidden ones and a website's machinery. */
final class FolderFiles {
  /** By name, so that a corpus is the same on every system. */
  private static final Pattern HIDDEN =
      Pattern.compile("(?is)\\..*|thumbs\\.db|desktop\\.ini|__MACOSX");

  private static final Pattern SITE_SETTINGS =
      Pattern.compile("_config\\.ya?ml|(hugo|config)\\.(toml|ya?ml)");
  private static final Pattern SITE_MACHINERY =
      Pattern.compile(
          "_(site|layouts|includes)|archetypes|layouts|node_modules|public|scaffolds|static|themes|vendor");

  private final Deque<Level> levels = new ArrayDeque<>();

  FolderFiles(Path root) {
    enter(root);
  }

  static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> entries =
          listing
              .filter(entry -> !named(entry, HIDDEN))
              .sorted(Comparator.comparing(FolderFiles::name))
              .toList();
      boolean isSite = entries.stream().anyMatch(entry -> named(entry, SITE_SETTINGS));
      return isSite
          ? entries.stream().filter(entry -> !named(entry, SITE_MACHINERY)).toList()
          : entries;
    }
  }

  /** Returns the next file, or null after the last. */
  @Nullable Path next() {
    while (!levels.isEmpty()) {
      Iterator<Path> entries = levels.element().entries();
      if (!entries.hasNext()) {
        levels.pop();
        continue;
      }
      Path entry = entries.next();
      if (!Files.isDirectory(entry)) {
        return entry;
      }
      enter(entry);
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

  static boolean named(Path entry, Pattern name) {
    return name.matcher(name(entry)).matches();
  }

  private static String name(Path entry) {
    return String.valueOf(entry.getFileName());
  }

  /** A folder that is being read, and what is left of it. */
  private record Level(Path realPath, Iterator<Path> entries) {}
}
