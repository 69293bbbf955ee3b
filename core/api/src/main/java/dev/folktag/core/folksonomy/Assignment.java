package dev.folktag.core.folksonomy;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Optional;

/**
 * One person's giving one tag to one resource.
 *
 * @param user who gave it; not blank
 * @param resource the id or URL of what was tagged; not blank
 * @param tag the tag; blank for a bookmark without tags, which still counts as a user's
 * @param time when, if that is known
 */
public record Assignment(String user, String resource, String tag, Optional<Instant> time) {
  /** Checks that the user and the resource are given. */
  public Assignment {
    requireNonNull(tag, "tag");
    requireNonNull(time, "time");
    if (user.isBlank() || resource.isBlank()) {
      throw new IllegalArgumentException(
          "an assignment's " + (user.isBlank() ? "user" : "resource") + " must not be blank");
    }
  }

  /** Returns an assignment whose time is not known. */
  public static Assignment of(String user, String resource, String tag) {
    return new Assignment(user, resource, tag, Optional.empty());
  }

  /** Returns an assignment made at this time. */
  public static Assignment of(String user, String resource, String tag, Instant time) {
    return new Assignment(user, resource, tag, Optional.of(time));
  }
}
