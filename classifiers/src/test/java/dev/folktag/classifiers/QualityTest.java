package dev.folktag.classifiers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Floors on a generated corpus in which each signal has something to say. */
class QualityTest {
  private static final int TAGS = 400;
  private static final List<Document> TRAIN = posts(4000, 1);
  private static final List<Document> TEST = posts(2000, 2);

  /**
   * Tags follow a power law. A post has words of its first tag, and sometimes its name. The second
   * tag nearly always comes with the first, and leaves no word. Some names are mentioned in vain.
   */
  private static List<Document> posts(int count, long seed) {
    Random random = new Random(seed);
    List<Document> posts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int tag = (int) (StrictMath.pow(random.nextDouble(), 2.5) * TAGS);
      StringBuilder text = new StringBuilder();
      for (int left = 4 + random.nextInt(12); left > 0; left--) {
        int topic = random.nextInt(5) == 0 ? tag : random.nextInt(TAGS);
        text.append(
            random.nextBoolean()
                ? " n" + random.nextInt(2000)
                : " w" + topic + "x" + random.nextInt(4));
      }
      text.append(random.nextInt(3) == 0 ? " name" + tag : "");
      text.append(random.nextInt(2) == 0 ? " name" + 4 * random.nextInt(TAGS / 4) : "");
      List<String> tags =
          random.nextInt(10) == 0
              ? List.of("name" + tag)
              : List.of("name" + tag, "field" + tag % 80);
      posts.add(Document.builder(seed + "-" + i).text(text.toString()).tags(tags).build());
    }
    return posts;
  }

  @Test
  void train_defaults_ranksChoosesAndCalibratesWell() {
    TagModel model = Corpora.train(TRAIN);
    double chosen = 0;
    double right = 0;
    double surplus = 0;
    for (Document post : TEST) {
      for (ScoredTag tag : model.tag(post)) {
        int hit = post.tags().contains(tag.tag()) ? 1 : 0;
        chosen++;
        right += hit;
        surplus += tag.probability() - hit;
      }
    }
    double f1 = 2 * right / (chosen + TEST.stream().mapToInt(post -> post.tags().size()).sum());

    assertThat(Corpora.precisionAtOne(model, TEST)).isGreaterThan(0.495);
    assertThat(f1).isGreaterThan(0.512);
    assertThat(surplus / chosen).isBetween(-0.05, 0.05);
  }

  /** The network gives a scale of 0 to a number that never varied, or was not a number. */
  @Test
  void train_highEffort_hearsFromEveryNumberOfEverySignal() {
    List<Document> posts = new ArrayList<>(TRAIN.subList(0, 1500));
    IntStream.range(0, 30)
        .forEach(i -> posts.add(Corpora.document("black hole n" + i + " n" + 3 * i, "black hole")));
    TagModel model =
        Folktag.trainer()
            .highEffort(true)
            .hierarchy(HierarchyMethod.balanced(16, 64))
            .build()
            .train(Corpus.of(posts));

    assertThat(model.model.base().calibrators().get(0).network().scales()).doesNotContain(0);
  }
}
