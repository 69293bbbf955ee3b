package dev.folktag.text;

import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.AnalyzerWrapper;
import org.apache.lucene.analysis.TokenStream;
import org.jspecify.annotations.Nullable;

/**
 * An analyzer with further filters, for one user at a time. Lucene would keep its parts in a
 * thread-local, and so build them again for each short-lived thread.
 */
final class FilteredAnalyzer extends AnalyzerWrapper {
  private final Analyzer analyzer;
  private final UnaryOperator<TokenStream> filters;

  FilteredAnalyzer(Analyzer analyzer, UnaryOperator<TokenStream> filters) {
    super(new KeepOne());
    this.analyzer = analyzer;
    this.filters = filters;
  }

  @Override
  protected Analyzer getWrappedAnalyzer(String field) {
    return analyzer;
  }

  @Override
  protected TokenStreamComponents wrapComponents(String field, TokenStreamComponents parts) {
    return new TokenStreamComponents(parts.getSource(), filters.apply(parts.getTokenStream()));
  }

  private static final class KeepOne extends ReuseStrategy {
    private @Nullable TokenStreamComponents kept;

    @Override
    public @Nullable TokenStreamComponents getReusableComponents(Analyzer analyzer, String field) {
      return kept;
    }

    @Override
    public void setReusableComponents(
        Analyzer analyzer, String field, TokenStreamComponents parts) {
      kept = parts;
    }
  }
}
