package dev.folktag.formats.read;

import dev.folktag.core.Document;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the documents of one input in one format. */
@FunctionalInterface
public interface DocumentReader {
  /** Returns the next document, or null after the last. */
  @Nullable Document next();

  /** Returns the names of the columns or fields met so far, to show when none held tags. */
  default Collection<String> columns() {
    return List.of();
  }

  /** Releases whatever the reader opened besides its source. */
  default void close() {}
}
