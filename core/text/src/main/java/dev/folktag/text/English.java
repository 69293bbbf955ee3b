package dev.folktag.text;

import java.io.IOException;
import org.apache.lucene.analysis.CharacterUtils;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.KeywordMarkerFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Lucene's English analysis, less the harm that it does to acronyms and names. */
final class English {
  private English() {}

  static TokenStream stems(TokenStream words, boolean dropStopWords) {
    TokenStream stream = new LowerCaseExceptIt(new EnglishPossessiveFilter(words));
    if (dropStopWords) {
      stream = new StopFilter(stream, EnglishAnalyzer.ENGLISH_STOP_WORDS_SET);
    }
    return new PorterStemFilter(new FalsePlurals(stream));
  }

  /** Keeps "IT" apart from the pronoun, which is a stop word. */
  private static final class LowerCaseExceptIt extends TokenFilter {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

    LowerCaseExceptIt(TokenStream input) {
      super(input);
    }

    @Override
    public boolean incrementToken() throws IOException {
      if (!input.incrementToken()) {
        return false;
      }
      if (!"IT".contentEquals(term)) {
        CharacterUtils.toLowerCase(term.buffer(), 0, term.length());
      }
      return true;
    }
  }

  /** Shields words whose final s the stemmer would take for a plural: ios, dns, node.js, news. */
  private static final class FalsePlurals extends KeywordMarkerFilter {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

    FalsePlurals(TokenStream input) {
      super(input);
    }

    @Override
    protected boolean isKeyword() {
      char[] word = term.buffer();
      int length = term.length();
      return length >= 3
          && word[length - 1] == 's'
          && (length == 3 || word[length - 3] == '.' || "news".contentEquals(term));
    }
  }
}
