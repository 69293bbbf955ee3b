package dev.folktag.formats;

import dev.folktag.core.Document;
import org.jspecify.annotations.Nullable;

/** Reads the documents of one input in one format. */
interface DocumentReader {
  /** Returns the next document, or null after the last. */
  @Nullable Document next();
}
