package dev.folktag.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.miscellaneous.LengthFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.CharsRef;

/** A reusable analysis chain: a text goes in, and its tokens come out one at a time. */
final class Tokens {
  /** Anything longer is a hash or encoded data, not a word. */
  private static final int MAX_LENGTH = 64;

  private final CleanText text;
  private final Tokenizer tokenizer;
  private final TokenStream stream;
  private final CharTermAttribute term;
  private final CharsRef current = new CharsRef();

  private Tokens(CleanText text, Tokenizer tokenizer, TokenStream filters) {
    this.text = text;
    this.tokenizer = tokenizer;
    stream = new LengthFilter(new CJKBigramFilter(filters), 1, MAX_LENGTH);
    term = stream.addAttribute(CharTermAttribute.class);
  }

  /** Returns the chain that gives the stems of running text. */
  static Tokens ofProse(Settings settings) {
    // The tokenizer would keep "title:nginx" whole, which is the name of another feature.
    CleanText text = new CleanText(c -> c == ':', settings.dropPersonalData());
    Tokenizer tokenizer = new StandardTokenizer();
    TokenStream names = new SymbolNameFilter(tokenizer, text);
    return new Tokens(text, tokenizer, English.stems(names, settings.dropStopWords()));
  }

  /** Returns the chain that splits at all punctuation and does not stem. */
  static Tokens ofUrls(Settings settings) {
    CleanText text = new CleanText(c -> !Character.isLetterOrDigit(c), settings.dropPersonalData());
    Tokenizer tokenizer = new StandardTokenizer();
    return new Tokens(text, tokenizer, new LowerCaseFilter(tokenizer));
  }

  /** Starts on a text. The one before must have been read to its end. */
  void start(String source) {
    text.load(source);
    tokenizer.setReader(text);
    try {
      stream.reset();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Moves to the next token, or returns false at the end of the text. */
  boolean next() {
    try {
      if (stream.incrementToken()) {
        current.chars = term.buffer();
        current.length = term.length();
        return true;
      }
      stream.end();
      stream.close();
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the token, in a buffer that the next one overwrites. */
  CharsRef current() {
    return current;
  }
}
