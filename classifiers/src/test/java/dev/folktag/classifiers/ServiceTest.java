package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.topics;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.ScoredTag;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.text.TextFeatures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

class ServiceTest {
  private static final Corpus CORPUS = Corpus.of(topics(3000, 40, 1));
  private static final TagModel MODEL = Folktag.trainer().build().train(CORPUS);

  @Test
  void rank_filters_actBeforeTheTopKAndChangeNoProbability() {
    Document document = Document.of("w1a w1b w2a");
    List<ScoredTag> all = MODEL.rank(document, 40);
    List<String> worst = names(all.subList(37, 40));

    assertThat(MODEL.rank(document, 2, TagQuery.any().only(worst))).isEqualTo(all.subList(37, 39));
    assertThat(MODEL.rank(document, 2, TagQuery.any().except(List.of("TOPIC1", "absent"))))
        .isEqualTo(all.subList(1, 3));
    assertThat(MODEL.rank(document, 9, TagQuery.any().where(worst::contains)))
        .isEqualTo(all.subList(37, 40));
    assertThat(MODEL.tag(document, TagQuery.any().only(List.of()))).isEmpty();
  }

  @Test
  void rank_givenTag_bringsItsCompanionForward() {
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      String[] tags =
          i % 2 == 0 ? new String[] {"animals", "jungle"} : new String[] {"cars", "garage"};
      corpus.add(Document.builder("d" + i).text("jaguar").tags(tags).build());
    }
    TagModel model = Corpora.train(corpus);

    assertThat(names(model.rank(Document.of("jaguar"), 1, TagQuery.any().given(List.of("Cars")))))
        .containsExactly("garage");
    assertThat(
            names(model.rank(Document.of("jaguar"), 1, TagQuery.any().given(List.of("animals")))))
        .containsExactly("jungle");
  }

  @Test
  void train_exactTags_keepsCaseApartWhereTheDefaultMergesAndReports() throws IOException {
    Corpus corpus =
        Corpus.of(
            document("apples", "a1"),
            document("pears", "A1"),
            document("plums", "A1"),
            document("figs", "b"));

    TagModel exact = Corpora.load(bytes(Folktag.trainer().exactTags(true).build().train(corpus)));

    assertThat(names(exact.rank("apples", 1))).containsExactly("a1");
    assertThat(exact.withoutTags(List.of("A1")).tags()).containsExactly("a1", "b");
    assertThat(Folktag.trainer().build().run(corpus).mergedSpellings())
        .isEqualTo(Map.of("A1", List.of("a1", "A1")));
  }

  @Test
  void train_executor_lendsEveryThreadButTheCallers() {
    Set<String> threads = ConcurrentHashMap.newKeySet();
    TextFeatures text = TextFeatures.standard();
    FeatureExtractor spy =
        new FeatureExtractor() {
          @Override
          public String id() {
            return "spy";
          }

          @Override
          public void extract(Document document, Sink sink) {
            threads.add(Thread.currentThread().getName());
            text.extract(document, sink);
          }
        };
    ExecutorService pool = Executors.newFixedThreadPool(2, work -> new Thread(work, "lent"));
    try {
      Folktag.trainer()
          .extractor(spy)
          .executor(pool)
          .threads(3)
          .build()
          .train(CORPUS)
          .tagAll(CORPUS.toList());
    } finally {
      pool.shutdownNow();
    }

    assertThat(threads).contains("lent").isSubsetOf("lent", Thread.currentThread().getName());
  }

  @Test
  void train_executorThatNeverRunsOrRefuses_givesTheSameModel() {
    FolktagTrainer.Builder trainer =
        Folktag.trainer().hierarchy(HierarchyMethod.balanced(8, 8)).threads(4);
    byte[] expected = bytes(trainer.build().train(CORPUS));

    assertThat(bytes(trainer.executor(work -> {}).build().train(CORPUS))).isEqualTo(expected);
    assertThat(
            bytes(
                trainer
                    .executor(
                        work -> {
                          throw new RejectedExecutionException();
                        })
                    .build()
                    .train(CORPUS)))
        .isEqualTo(expected);
  }

  @Test
  void tag_textPastTheCap_isNotRead() throws IOException {
    TagModel capped = Corpora.load(bytes(MODEL.withMaxCharacters(10)));

    assertThat(capped.rank("w1a w1b w2a w2b w2c", 5)).isEqualTo(MODEL.rank("w1a w1b", 5));
    assertThat(MODEL.withMaxCharacters(7).rank("w1a,w1b,w2a", 5))
        .isEqualTo(MODEL.rank("w1a w1b", 5));
    assertThat(MODEL.rank(" ".repeat(1_000_000) + "w1a", 5)).isEmpty();
  }

  @Test
  void header_startOfTheFileAlone_givesIdAndInfo() throws IOException {
    ModelHeader header =
        Folktag.header(new ByteArrayInputStream(Arrays.copyOf(bytes(MODEL), 1000)));

    assertThat(header).isEqualTo(new ModelHeader(MODEL.id(), MODEL.info()));
    assertThat(MODEL.withThreads(1).id()).isEqualTo(header.id()).hasSize(16);
    assertThat(MODEL.withPolicy(Policy.top(1)).id()).isNotEqualTo(header.id());
  }
}
