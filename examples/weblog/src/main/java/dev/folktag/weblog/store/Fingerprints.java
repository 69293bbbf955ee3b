package dev.folktag.weblog.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.Document;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** When two documents are the same article. */
final class Fingerprints {
  private static final int BYTES = 16;

  private Fingerprints() {}

  /** The crawler's ids outlast edits, and start with the host that served them. */
  static byte[] ofCrawled(Document document) {
    return digest(document.id());
  }

  /** An id in a file may be only a row number, so the content counts too. */
  static byte[] ofImported(Document document) {
    return digest(document.id(), document.url(), document.title(), document.text());
  }

  private static byte[] digest(String... parts) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (String part : parts) {
        digest.update((part.length() + ":" + part).getBytes(UTF_8));
      }
      return Arrays.copyOf(digest.digest(), BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }
}
