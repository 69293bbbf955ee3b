package dev.folktag.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.miscellaneous.LengthFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.CharsRef;

/** The tokens that a chain of Lucene's filters makes. */
final class LuceneTokens implements Tokens {
  /** Anything longer is a hash or encoded data, not a word. */
  private static final int MAX_LENGTH = 64;

  private final CleanText text;
  private final Analyzer analyzer;
  private final TokenStream stream;
  private final CharTermAttribute term;
  private final CharsRef current = new CharsRef();

  private LuceneTokens(CleanText text, Analyzer words, UnaryOperator<TokenStream> filters) {
    this.text = text;
    analyzer =
        new FilteredAnalyzer(
            words, in -> new LengthFilter(new CJKBigramFilter(filters.apply(in)), 1, MAX_LENGTH));
    // A chain has one stream, which it hands out again for every text.
    try (TokenStream only = analyzer.tokenStream("", text)) {
      stream = only;
      term = only.addAttribute(CharTermAttribute.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the stems of running text, remembered where the analysis allows it. */
  static Tokens ofProse(TextSettings settings) {
    LuceneTokens stems = stems(settings);
    return Languages.isBuiltIn(settings.language())
        ? new RememberedTokens(stems.text, stems)
        : stems;
  }

  /** Returns the chain that gives the stems of running text. */
  static LuceneTokens stems(TextSettings settings) {
    // The tokenizer would keep "title:nginx" whole, which is the name of another feature.
    CleanText text = new CleanText(c -> c == ':', settings);
    // Not every language's analyzer puts Latin letters in lower case.
    return Languages.analyzer(settings.language(), settings.dropStopWords())
        .map(
            analyzer ->
                new LuceneTokens(
                    text, analyzer, in -> new LowerCaseFilter(new SymbolNameFilter(in, text))))
        .orElseGet(() -> english(text, settings.dropStopWords()));
  }

  private static LuceneTokens english(CleanText text, boolean dropStopWords) {
    return new LuceneTokens(
        text, new Unfiltered(), in -> English.stems(new SymbolNameFilter(in, text), dropStopWords));
  }

  /** Returns the chain that splits at all punctuation and does not stem. */
  static Tokens ofUrls(TextSettings settings) {
    CleanText text = new CleanText(c -> !Character.isLetterOrDigit(c), settings);
    return new LuceneTokens(text, new Unfiltered(), LowerCaseFilter::new);
  }

  private static final class Unfiltered extends Analyzer {
    @Override
    protected TokenStreamComponents createComponents(String field) {
      return new TokenStreamComponents(new StandardTokenizer());
    }
  }

  @Override
  public void start(String source) {
    text.load(source);
    restart();
  }

  /** Starts on what the text now gives. */
  void restart() {
    try {
      analyzer.tokenStream("", text).reset();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean next() {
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

  @Override
  public CharsRef current() {
    return current;
  }
}
