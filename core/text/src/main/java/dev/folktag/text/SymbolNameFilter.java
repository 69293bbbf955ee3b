package dev.folktag.text;

import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Gives names such as C++, F# and .NET back the symbols that the tokenizer takes off. */
final class SymbolNameFilter extends TokenFilter {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final CleanText text;

  SymbolNameFilter(TokenStream input, CleanText text) {
    super(input);
    this.text = text;
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (!input.incrementToken()) {
      return false;
    }
    int start = offsets.startOffset();
    int end = offsets.endOffset();
    if (text.at(end) == '+' && text.at(end + 1) == '+' && isLetterAt(end - 1)) {
      term.append("++");
    } else if (text.at(end) == '#'
        && end - start == 1
        && isLetterAt(start)
        && !isLetterAt(end + 1)) {
      term.append('#');
    } else if (text.at(start - 1) == '.' && text.at(start - 2) != '.' && isNetAt(start)) {
      term.setEmpty().append(".net");
    }
    return true;
  }

  private boolean isNetAt(int start) {
    return lowerCaseAt(start) == 'n'
        && lowerCaseAt(start + 1) == 'e'
        && lowerCaseAt(start + 2) == 't'
        && !isLetterAt(start + 3);
  }

  private boolean isLetterAt(int index) {
    return lowerCaseAt(index) >= 'a' && lowerCaseAt(index) <= 'z';
  }

  private char lowerCaseAt(int index) {
    return Character.toLowerCase(text.at(index));
  }
}
