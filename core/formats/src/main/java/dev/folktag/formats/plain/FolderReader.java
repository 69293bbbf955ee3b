package dev.folktag.formats.plain;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a document from each file under a folder. */
public final class FolderReader implements DocumentReader {
  private static final Pattern MARKDOWN =
      Pattern.compile("(?is).*\\.(md|markdown|mdown|mkd|mdx|qmd|rmd)(\\.gz)?");
  private static final Pattern DATED_PAGE =
      Pattern.compile("(?is)\\d{4}-\\d\\d?-\\d\\d?-.*\\.html?");
  private static final Pattern HASHTAG = Pattern.compile("(?<!\\S)#\\p{L}");
  private static final Pattern CODE =
      Pattern.compile("(?ms)(```|~~~).*?(?:\\1|\\z)|`[^`\\n]*+`|^(?: {4}|\\t)[^\\n]*+");

  /**
   * Where the tags are, for the whole folder: a file that has none never gets its folder's name.
   */
  private enum Tags {
    FRONT_MATTER,
    SUBJECT_FILES,
    FOLDER_NAMES
  }

  private final Path root;
  private final ReadOptions options;
  private final FolderFiles files;
  private final Posts posts;
  private final Tags tags;

  /** Starts at the top of the folder that is the source. */
  public FolderReader(Path root, Source source) {
    this.root = root;
    options = source.options();
    files = new FolderFiles(root);
    posts = new Posts(source);
    tags = survey();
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
      for (Path inner : FolderFiles.entries(entry)) {
        if (reads(inner, file, seen)) {
          return true;
        }
      }
    }
    return false;
  }

  private Tags survey() {
    FolderFiles all = new FolderFiles(root);
    for (Path file = all.next(); file != null; file = all.next()) {
      if (SubjectFile.belongsToText(file)) {
        return Tags.SUBJECT_FILES;
      }
      if ((FolderFiles.named(file, MARKDOWN) || FolderFiles.named(file, DATED_PAGE))
          && hasFrontMatter(file)) {
        return Tags.FRONT_MATTER;
      }
    }
    if (!options.format().equals(Optional.of(Format.FOLDER)) && holdsNotes()) {
      throw new FolktagException(
          root
              + ": these look like notes, whose folders may not be their tags; list the tags in front"
              + " matter, or set ReadOptions.withFormat to folder to take the folders' names");
    }
    return Tags.FOLDER_NAMES;
  }

  /** Returns whether the Markdown in sub-folders is in a vault, or mostly has #tags of its own. */
  private boolean holdsNotes() {
    int notes = 0;
    int tagged = 0;
    FolderFiles all = new FolderFiles(root);
    for (Path file = all.next(); file != null; file = all.next()) {
      if (FolderFiles.named(file, MARKDOWN) && !root.equals(file.getParent())) {
        notes++;
        tagged += starts(file, FolderReader::hasHashtag) ? 1 : 0;
      }
    }
    return 2 * tagged > notes || (notes > 0 && Files.isDirectory(root.resolve(".obsidian")));
  }

  private static boolean hasHashtag(String markdown) {
    return HASHTAG.matcher(CODE.matcher(markdown).replaceAll("")).find();
  }

  private boolean hasFrontMatter(Path file) {
    return starts(file, FrontMatter::opens);
  }

  private boolean starts(Path file, Predicate<String> test) {
    try {
      return DocumentFile.open(file, options, source -> test.test(source.head()));
    } catch (FolktagException reportedWhenRead) {
      return false;
    }
  }

  @Override
  public @Nullable Document next() {
    for (Path file = files.next(); file != null; file = files.next()) {
      try {
        if (isDocument(file)) {
          return read(file);
        }
      } catch (FolktagException e) {
        options.badRecordListener().orElseThrow(() -> e).accept(e);
      }
    }
    posts.finish();
    return null;
  }

  /** Posts lie among their pictures and styles. */
  private boolean isDocument(Path file) {
    return tags == Tags.FRONT_MATTER
        ? FolderFiles.named(file, MARKDOWN)
            || (FolderFiles.named(file, DATED_PAGE) && hasFrontMatter(file))
        : !SubjectFile.belongsToText(file);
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
    if (tags == Tags.FRONT_MATTER) {
      return DocumentFile.open(file, options, source -> posts.read(source, id));
    }
    List<String> own =
        tags == Tags.FOLDER_NAMES
            ? names.subList(0, names.size() - 1)
            : SubjectFile.of(file)
                .map(list -> DocumentFile.open(list, options, SubjectFile::tags))
                .orElse(List.of());
    return DocumentFile.read(file, options, Document.builder(id).tags(own));
  }

  @Override
  public Collection<String> columns() {
    return posts.names();
  }
}
