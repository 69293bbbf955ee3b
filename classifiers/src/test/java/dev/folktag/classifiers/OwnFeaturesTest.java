package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnFeaturesTest {
  private static final Corpus VECTORS =
      Corpus.of(
          vector(2, 0, "left"),
          vector(3, -1, "left"),
          vector(0, 2, "right"),
          vector(-1, 5, "right"));

  /** The first letters of the text, as one feature. */
  private record Prefix(int length) implements FeatureExtractor {
    @Override
    public String id() {
      return "test.prefix";
    }

    @Override
    public void extract(Document document, Sink sink) {
      sink.add(document.text().substring(0, Math.min(length, document.text().length())));
    }

    @Override
    public byte[] state() {
      return new byte[] {(byte) length};
    }

    @Override
    public Prefix restore(byte[] state) {
      return new Prefix(state[0] < 0 ? Integer.MAX_VALUE : state[0]);
    }
  }

  private static Document vector(float first, float last, String... tags) {
    SparseVector vector =
        SparseVector.of(new int[] {0, Integer.MAX_VALUE}, new float[] {first, last});
    return Document.builder(first + " " + last).vector(vector).tags(tags).build();
  }

  private static byte[] trained(FeatureExtractor extractor, Corpus corpus) {
    return bytes(Folktag.trainer().extractor(extractor).build().train(corpus));
  }

  @Test
  void load_ownExtractor_restoresItsState() throws IOException {
    byte[] saved = trained(new Prefix(3), Corpora.small());

    TagModel model = Folktag.load(new ByteArrayInputStream(saved), new Prefix(1));

    assertThat(names(model.rank("bakery", 1))).containsExactly("baking");
  }

  @Test
  void load_ownExtractorMissing_namesIt() {
    assertThatThrownBy(() -> Corpora.load(trained(new Prefix(3), Corpora.small())))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("\"test.prefix\"");
  }

  @Test
  void save_enormousOrMalformedFeatureName_survives() throws IOException {
    String odd = "x".repeat(70_000) + (char) 0xD800;
    Prefix whole = new Prefix(Integer.MAX_VALUE);
    byte[] saved = trained(whole, Corpus.of(document(odd, "odd"), document("y", "even")));

    TagModel model = Folktag.load(new ByteArrayInputStream(saved), whole);

    assertThat(names(model.rank(odd, 1))).containsExactly("odd");
  }

  @Test
  void train_readyVectors_areScaledToUnitLengthAndSaved() throws IOException {
    TagModel model = Corpora.load(bytes(Folktag.trainer().build().train(VECTORS)));

    assertThat(names(model.rank(vector(4, 1), 2))).containsExactly("left", "right");
    assertThat(model.nodeScores(vector(4e30f, 1e30f))[1])
        .isCloseTo(model.nodeScores(vector(4, 1))[1], within(1e-5f));
    assertThat(model.rank(vector(0, 0), 2)).isEmpty();
  }

  @Test
  void tag_otherKindOfDocumentThanTrainedOn_saysSo() {
    assertThatThrownBy(() -> Folktag.trainer().build().train(VECTORS).tag("words"))
        .hasMessage("a document has text, but the model was trained on ready-made vectors");
    assertThatThrownBy(() -> Folktag.trainer().build().train(Corpora.small()).tag(vector(1, 2)))
        .hasMessageContaining("the model was trained on text");
    assertThatThrownBy(() -> Corpora.train(List.of(vector(1, 2, "a"), document("words", "b"))))
        .hasMessageContaining("document \"words\" has text");
  }

  @Test
  void train_naiveBayesOnNegativeValues_isRefused() {
    assertThatThrownBy(() -> Folktag.trainer().learner(Learner.naiveBayes()).build().train(VECTORS))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("needs counts");
  }
}
