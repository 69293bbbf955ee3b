package dev.folktag.classifiers.input;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.internal.NameBatch;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.text.TextFeatures;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a model turns a document into the vector that its classifiers were trained on. */
public record FeatureSpace(
    FeatureExtractor extractor, Vocabulary vocabulary, FeatureWeights weights, Rarities rarities) {

  /** Fits a weighting to a corpus. */
  public static FeatureSpace fit(CountedCorpus corpus, Weighting weighting) {
    FeatureExtractor extractor = corpus.extractor();
    Vocabulary vocabulary = corpus.vocabulary();
    int documents = corpus.documents();
    if (corpus.hasReadyVectors()) {
      Dimensions.requireOne(corpus);
    }
    return new FeatureSpace(
        extractor,
        vocabulary,
        FeatureWeights.fit(
            weighting,
            corpus.frequencies(),
            documents,
            id -> extractor.emphasis(vocabulary.name(id))),
        Rarities.of(corpus.frequencies(), documents));
  }

  /** Returns a counter of the known features of documents. */
  public Extraction newExtraction() {
    return new Extraction(extractor, vocabulary, rarities, Dimensions.of(this), false);
  }

  public void write(SectionWriter out) throws IOException {
    out.section("EXTR");
    out.writeString(extractor.id());
    out.writeBytes(extractor.state());
    out.section("FEAT");
    out.writeString(weights.scaling().name());
    out.writeFloats(weights.factors());
    out.writeBytes(rarities.eighths());
    out.writeDouble(rarities.unknown());
    for (int id = 0; id < vocabulary.size(); id++) {
      out.writeString(vocabulary.name(id));
    }
  }

  /**
   * Reads a feature space whose extractor is Folktag's own or one of those supplied.
   *
   * @param shared an earlier layer's extractor, which serves again, since each has large buffers
   */
  public static FeatureSpace read(
      SectionReader in, List<FeatureExtractor> supplied, @Nullable FeatureExtractor shared)
      throws IOException {
    in.section("EXTR");
    String name = in.readString();
    SectionReader.require(shared == null || shared.id().equals(name), "its extractors differ");
    FeatureExtractor extractor =
        shared != null ? shared : find(name, supplied).restore(in.readBytes());
    in.section("FEAT");
    FeatureWeights weights =
        new FeatureWeights(in.readConstant(Weighting.Scaling.values()), in.readFloats());
    Rarities rarities = new Rarities(in.readBytes(), (float) in.readDouble());
    SectionReader.require(
        rarities.eighths().length == weights.factors().length && Float.isFinite(rarities.unknown()),
        "its features' rarities are out of range");
    Vocabulary vocabulary = readVocabulary(in, weights.factors().length);
    return new FeatureSpace(extractor, vocabulary, weights, rarities);
  }

  private static Vocabulary readVocabulary(SectionReader in, int size) throws IOException {
    Vocabulary vocabulary = new Vocabulary(size);
    NameBatch names = new NameBatch();
    StringBuilder name = new StringBuilder();
    for (int read = 0; read < size; names.clear()) {
      for (; read < size && names.size() < NameBatch.CAPACITY; read++) {
        names.add(in.readString(name));
      }
      vocabulary.add(names);
      SectionReader.require(vocabulary.size() == read, "a feature is listed twice");
    }
    vocabulary.trim();
    return vocabulary;
  }

  private static FeatureExtractor find(String id, List<FeatureExtractor> supplied) {
    return Stream.concat(
            supplied.stream(), Stream.of(ReadyVectors.INSTANCE, TextFeatures.standard()))
        .filter(extractor -> extractor.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new FolktagException(
                    "the model needs the feature extractor \""
                        + id
                        + "\"; pass it to Folktag.load"));
  }
}
