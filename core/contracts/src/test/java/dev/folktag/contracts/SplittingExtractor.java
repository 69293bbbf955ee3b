package dev.folktag.contracts;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import java.util.List;

/** An extractor that keeps the contract: the words are what lies between spaces. */
class SplittingExtractor implements FeatureExtractor {
  @Override
  public String id() {
    return "split";
  }

  @Override
  public void extract(Document document, Sink sink) {
    List.of(document.text().split(" ", -1)).forEach(sink::word);
  }

  @Override
  public List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
