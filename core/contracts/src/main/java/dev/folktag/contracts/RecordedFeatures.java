package dev.folktag.contracts;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import java.util.ArrayList;
import java.util.List;

/** All that an extractor reports for one document, in order. */
record RecordedFeatures(List<Feature> features) implements FeatureExtractor.Sink {
  enum Kind {
    WORD,
    CONTEXT,
    OTHER
  }

  record Feature(Kind kind, String name, float count) {}

  static RecordedFeatures from(FeatureExtractor extractor, Document document) {
    RecordedFeatures sink = new RecordedFeatures(new ArrayList<>());
    extractor.extract(document, sink);
    return sink;
  }

  List<String> names() {
    return features.stream().map(Feature::name).toList();
  }

  List<String> words() {
    return features.stream().filter(each -> each.kind == Kind.WORD).map(Feature::name).toList();
  }

  @Override
  public void add(CharSequence feature, float count) {
    features.add(new Feature(Kind.OTHER, feature.toString(), count));
  }

  @Override
  public void context(CharSequence feature) {
    features.add(new Feature(Kind.CONTEXT, feature.toString(), 1));
  }

  @Override
  public void word(CharSequence word) {
    features.add(new Feature(Kind.WORD, word.toString(), 1));
  }
}
