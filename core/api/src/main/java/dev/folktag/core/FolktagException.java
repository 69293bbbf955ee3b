package dev.folktag.core;

import org.jspecify.annotations.Nullable;

/** Data that Folktag cannot use. The message names the cause and is fit to show to a person. */
public class FolktagException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates an exception with no underlying cause. */
  public FolktagException(String message) {
    super(message);
  }

  /** Creates an exception that explains a lower-level one. */
  public FolktagException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
