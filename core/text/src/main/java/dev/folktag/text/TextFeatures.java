package dev.folktag.text;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;

/**
 * The features of a document's title, text, URL and links.
 *
 * <ul>
 *   <li>{@code rotat}: a word of the title or text, in lower case and stemmed, by default as
 *       English. Chinese, Japanese and Korean give overlapping pairs of characters.
 *   <li>{@code title:rotat}: a word of the title, again, with emphasis 0.75.
 *   <li>{@code rotat log}: two words that are neighbours once stop words are gone, with emphasis
 *       0.5.
 *   <li>{@code url:github}, {@code link:github}: a part of its own address, or of one it links to.
 * </ul>
 *
 * <p>An instance is immutable and may be shared between threads.
 */
public final class TextFeatures implements FeatureExtractor {
  private static final double TITLE_EMPHASIS = 0.75;
  private static final double PAIR_EMPHASIS = 0.5;
  private static final double DATE_EMPHASIS = 0.5;

  private final TextSettings settings;

  // A pool, since thread-locals would be rebuilt for each short-lived thread and would pin this
  // class in a server's long-lived ones.
  private final Queue<TokenFeatures> idle = new ConcurrentLinkedQueue<>();

  private TextFeatures(TextSettings settings) {
    this.settings = settings;
    idle.add(new TokenFeatures(settings)); // So that a missing analyzer is reported at once.
  }

  /** Returns the extractor with every option on but dates. */
  public static TextFeatures standard() {
    return builder().build();
  }

  /** Starts from the {@linkplain #standard() standard} options. */
  public static Builder builder() {
    return new Builder();
  }

  /** Starts from this extractor's options. What it builds has the newest analysis. */
  public Builder toBuilder() {
    return builder()
        .titleWords(settings.titleWords())
        .wordPairs(settings.wordPairs())
        .urlTokens(settings.urlTokens())
        .linkTokens(settings.linkTokens())
        .dropStopWords(settings.dropStopWords())
        .dropPersonalData(settings.dropPersonalData())
        .dates(settings.dates())
        .wordPairLimit(settings.wordPairLimit())
        .language(settings.language());
  }

  /** Returns the code of the language. */
  public String language() {
    return settings.language();
  }

  @Override
  public String id() {
    return "folktag.text";
  }

  @Override
  public void extract(Document document, Sink sink) {
    TokenFeatures extraction = idle.poll();
    if (extraction == null) {
      extraction = new TokenFeatures(settings);
    }
    extraction.run(document, sink);
    // Not in a finally block: one that failed half way is not fit to use again.
    idle.add(extraction);
  }

  @Override
  public double emphasis(String feature) {
    if (feature.startsWith(TokenFeatures.DATE)) {
      return DATE_EMPHASIS;
    } else if (feature.startsWith(TokenFeatures.TITLE)) {
      return TITLE_EMPHASIS;
    }
    return feature.indexOf(' ') >= 0 ? PAIR_EMPHASIS : 1;
  }

  @Override
  public List<String> words(String text) {
    List<String> words = new ArrayList<>();
    extract(
        Document.of(text),
        new Sink() {
          @Override
          public void add(CharSequence feature, float count) {}

          @Override
          public void word(CharSequence word) {
            words.add(word.toString());
          }
        });
    return words;
  }

  /** Shows stems as the document first spells them, and a title's word like any other. */
  @Override
  public UnaryOperator<String> spelling(Document document) {
    return new Spelling(document, this::words);
  }

  @Override
  public byte[] state() {
    return settings.toBytes();
  }

  /**
   * {@inheritDoc}
   *
   * @throws FolktagException if the state is damaged or from a newer version, or if Lucene now
   *     analyses its language in another way
   */
  @Override
  public TextFeatures restore(byte[] state) {
    return new TextFeatures(TextSettings.fromBytes(state));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TextFeatures that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return "TextFeatures[" + settings + "]";
  }

  /** Chooses the features. Every option but dates starts on. */
  public static final class Builder {
    private boolean titleWords = true;
    private boolean wordPairs = true;
    private boolean urlTokens = true;
    private boolean linkTokens = true;
    private boolean dropStopWords = true;
    private boolean dropPersonalData = true;
    private boolean dates;
    private int wordPairLimit = 300;
    private String language = Languages.DEFAULT;

    private Builder() {}

    /**
     * Sets the language whose stems and stop words are used, such as "de", "pt-BR" or "ja". The
     * default is English, which also serves for Chinese, Japanese and Korean.
     *
     * @throws IllegalArgumentException if Lucene has no analyzer for it
     */
    public Builder language(String code) {
      language = Languages.resolve(code);
      return this;
    }

    /**
     * Sets whether a text's month, day of the year, weekday and hour, in UTC, are features. They
     * help with tags for recurring events.
     */
    public Builder dates(boolean on) {
      dates = on;
      return this;
    }

    /** Sets whether the title's words, which always count as words, are also features apart. */
    public Builder titleWords(boolean on) {
      titleWords = on;
      return this;
    }

    /** Sets whether neighbouring words make a feature. A pair never spans title and text. */
    public Builder wordPairs(boolean on) {
      wordPairs = on;
      return this;
    }

    /**
     * Sets how many words at the start of the title, and of the text, make pairs: 300 unless set.
     * Most pairs are seen only once, so on long articles they would fill the memory.
     *
     * @throws IllegalArgumentException if {@code words} is less than 2
     */
    public Builder wordPairLimit(int words) {
      if (words < 2) {
        throw new IllegalArgumentException("wordPairLimit must be at least 2, not " + words);
      }
      wordPairLimit = words;
      return this;
    }

    /** Sets whether the parts of the document's own address are features. */
    public Builder urlTokens(boolean on) {
      urlTokens = on;
      return this;
    }

    /** Sets whether the parts of the addresses that it links to are features. */
    public Builder linkTokens(boolean on) {
      linkTokens = on;
      return this;
    }

    /** Sets whether the commonest words of the language, such as "the" and "of", are left out. */
    public Builder dropStopWords(boolean on) {
      dropStopWords = on;
      return this;
    }

    /**
     * Sets whether e-mail addresses, numbers of seven or more digits, passwords and keys are left
     * out, so that they are not stored in a model. A span of years is kept. Other personal data,
     * such as names, is not recognised.
     */
    public Builder dropPersonalData(boolean on) {
      dropPersonalData = on;
      return this;
    }

    /**
     * Returns the extractor.
     *
     * @throws FolktagException if the language needs an artifact that is missing, which it names
     */
    public TextFeatures build() {
      return new TextFeatures(
          new TextSettings(
              TextSettings.VERSION,
              titleWords,
              wordPairs,
              urlTokens,
              linkTokens,
              dropStopWords,
              dropPersonalData,
              dates,
              wordPairLimit,
              language));
    }
  }
}
