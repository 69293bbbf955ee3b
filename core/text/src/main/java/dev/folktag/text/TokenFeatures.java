package dev.folktag.text;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor.Sink;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.apache.lucene.util.CharsRef;
import org.apache.lucene.util.CharsRefBuilder;

/**
 * Makes features of tokens, for one document at a time. No token holds a colon or a space, so
 * features of different kinds never have the same name.
 */
final class TokenFeatures {
  static final String TITLE = "title:";
  static final String DATE = "date:";

  private final TextSettings settings;
  private final Tokens words;
  private final Tokens urlParts;
  private final Name titleName = new Name(TITLE);
  private final Name urlName = new Name("url:");
  private final Name linkName = new Name("link:");
  private final Name pairName = new Name("");

  TokenFeatures(TextSettings settings) {
    this.settings = settings;
    words = LuceneTokens.ofProse(settings);
    urlParts = LuceneTokens.ofUrls(settings);
  }

  void run(Document document, Sink sink) {
    addWords(document.title(), settings.titleWords(), sink);
    addWords(document.text(), false, sink);
    if (settings.dates()) {
      document.date().ifPresent(date -> addDate(date, sink));
    }
    if (settings.urlTokens()) {
      addUrl(document.url(), urlName, sink);
    }
    if (settings.linkTokens()) {
      for (String link : document.links()) {
        addUrl(link, linkName, sink);
      }
    }
  }

  private void addWords(String text, boolean asTitleToo, Sink sink) {
    if (text.isEmpty()) {
      return;
    }
    int pairedWords = settings.wordPairs() ? settings.wordPairLimit() : 0;
    words.start(text);
    for (int position = 0; words.next(); position++) {
      CharsRef word = words.current();
      sink.word(word);
      if (asTitleToo) {
        sink.add(titleName.endingIn(word));
      }
      if (position < pairedWords) {
        if (position > 0) {
          sink.add(pairName.endingIn(word));
        }
        pairName.startWith(word);
      }
    }
  }

  private static void addDate(Instant date, Sink sink) {
    OffsetDateTime time = date.atOffset(ZoneOffset.UTC);
    sink.context(DATE + "month-" + time.getMonthValue());
    sink.context(DATE + "day-" + time.getMonthValue() + "-" + time.getDayOfMonth());
    sink.context(DATE + "weekday-" + time.getDayOfWeek().getValue());
    sink.context(DATE + "hour-" + time.getHour());
  }

  private void addUrl(String url, Name name, Sink sink) {
    if (url.isEmpty()) {
      return;
    }
    // Once decoded, an address no longer shows where its secrets end.
    urlParts.start(UrlWords.readable(settings.dropsSecrets() ? Credentials.remove(url) : url));
    while (urlParts.next()) {
      sink.add(name.endingIn(urlParts.current()));
    }
  }

  /** A reused buffer for names that are a prefix and a token. */
  private static final class Name {
    private final CharsRefBuilder chars = new CharsRefBuilder();
    private int prefixLength;

    Name(String prefix) {
      prefixLength = chars.append(prefix).length();
    }

    void startWith(CharsRef word) {
      chars.copyChars(word);
      prefixLength = chars.append(' ').length();
    }

    CharSequence endingIn(CharsRef token) {
      chars.setLength(prefixLength);
      chars.append(token.chars, token.offset, token.length);
      return chars.get();
    }
  }
}
