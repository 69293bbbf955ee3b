package dev.folktag.classifiers.features;

import dev.folktag.core.Document;
import java.util.ArrayList;
import java.util.List;

/** Bounds the work that one document can cause: only so many characters of it are read. */
public final class TextCap {
  private int left;

  private TextCap(int characters) {
    left = characters;
  }

  /** Returns the start of a document: its title, then its address, text and links. */
  public static Document apply(Document document, int characters) {
    long length =
        (long) document.title().length() + document.url().length() + document.text().length();
    for (String link : document.links()) {
      length += link.length();
    }
    if (length <= characters) {
      return document;
    }
    TextCap cap = new TextCap(characters);
    Document.Builder start =
        document.toBuilder()
            .title(cap.take(document.title()))
            .url(cap.take(document.url()))
            .text(cap.take(document.text()));
    List<String> links = new ArrayList<>();
    for (int i = 0; cap.left > 0; i++) {
      links.add(cap.take(document.links().get(i)));
    }
    return start.links(links).build();
  }

  private String take(String text) {
    int length = Math.min(left, text.length());
    left -= length;
    // A cut inside a word could leave the start of an address, which would not be seen as one.
    while (length > 0
        && length < text.length()
        && isInWord(text, length)
        && isInWord(text, length - 1)) {
      length--;
    }
    return text.substring(0, length);
  }

  private static boolean isInWord(String text, int at) {
    char c = text.charAt(at);
    return c < 0x7F && (Character.isLetterOrDigit(c) || "@.-_+".indexOf(c) >= 0);
  }
}
