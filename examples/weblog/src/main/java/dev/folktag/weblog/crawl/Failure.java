package dev.folktag.weblog.crawl;

import dev.folktag.core.FolktagException;
import java.time.Instant;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Why an address gave nothing. */
final class Failure extends FolktagException {
  private static final long serialVersionUID = 1;
  private static final int MAX_MESSAGE = 500;

  private final Instant notBefore;
  private final boolean postponed;

  Failure(String message) {
    this(message, null);
  }

  Failure(String message, @Nullable Throwable cause) {
    this(message, cause, Instant.EPOCH, false);
  }

  private Failure(String message, @Nullable Throwable cause, Instant notBefore, boolean postponed) {
    // The message may quote a stranger, and may be shown on a terminal.
    super(
        message.substring(0, Math.min(message.length(), MAX_MESSAGE)).replaceAll("\\p{Cc}", " "),
        cause);
    this.notBefore = notBefore;
    this.postponed = postponed;
  }

  /** Returns the failure of an answer that has no use. */
  static Failure of(Response response) {
    String message = response.url() + " answered with status " + response.status();
    return new Failure(message, null, response.retryAfter().orElse(Instant.EPOCH), false);
  }

  /** Returns the failure that ended a future. */
  static Failure of(Throwable error) {
    Throwable cause = error.getCause();
    if (error instanceof CompletionException && cause != null) {
      return of(cause);
    } else if (error instanceof Failure failure) {
      return failure;
    }
    return new Failure(
        error instanceof FolktagException ? String.valueOf(error.getMessage()) : error.toString(),
        error);
  }

  /** Returns the failure of a request that was not made, because its host wants a long rest. */
  static Failure postponed(String host, Instant until) {
    return new Failure(host + " asks for no request before " + until, null, until, true);
  }

  Instant notBefore() {
    return notBefore;
  }

  boolean isPostponed() {
    return postponed;
  }
}
