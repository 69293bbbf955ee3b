package dev.folktag.text;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import java.util.ArrayList;
import java.util.List;

/** What an extractor reported, in order. */
record Recorded(List<String> words, List<String> derived) implements FeatureExtractor.Sink {
  private static final TextFeatures STANDARD = TextFeatures.standard();

  static Recorded from(FeatureExtractor extractor, Document document) {
    Recorded recorded = new Recorded(new ArrayList<>(), new ArrayList<>());
    extractor.extract(document, recorded);
    return recorded;
  }

  static Recorded from(Document document) {
    return from(STANDARD, document);
  }

  static String wordsOf(String text) {
    return String.join(" ", from(Document.of(text)).words);
  }

  static String partsOf(String url) {
    return String.join(" ", from(Document.builder("").url(url).build()).derived)
        .replace("url:", "");
  }

  @Override
  public void word(CharSequence word) {
    words.add(word.toString());
  }

  @Override
  public void add(CharSequence feature, float count) {
    derived.add(count == 1 ? feature.toString() : feature + " x" + count);
  }
}
