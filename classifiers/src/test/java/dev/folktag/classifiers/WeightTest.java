package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WeightTest {
  /** The same words were mostly tagged "javascript" three years ago, and are "ajax" now. */
  private static Corpus drifting(double weightOfRecent) {
    return Corpus.of(
        IntStream.range(0, 400)
            .mapToObj(
                i ->
                    Document.builder("d" + i)
                        .text("xmlhttprequest")
                        .tags(i < 300 ? "javascript" : "ajax")
                        .date(
                            Instant.parse(
                                i < 300 ? "2003-01-01T00:00:00Z" : "2006-01-01T00:00:00Z"))
                        .weight(i < 300 ? 1 : weightOfRecent)
                        .build())
            .toList());
  }

  private static String best(FolktagTrainer.Builder trainer, Corpus corpus) {
    return names(trainer.build().train(corpus).rank("xmlhttprequest", 1)).get(0);
  }

  @ParameterizedTest
  @MethodSource("dev.folktag.classifiers.TrainingTest#learners")
  void train_weightsOrAge_letFewDocumentsOutvoteMany(Learner learner) {
    FolktagTrainer.Builder trainer = Folktag.trainer().learner(learner);

    assertThat(best(trainer, drifting(1))).isEqualTo("javascript");
    assertThat(best(trainer, drifting(9))).isEqualTo("ajax");
    assertThat(best(trainer.halfLife(Duration.ofDays(365)), drifting(1))).isEqualTo("ajax");
    assertThat(best(trainer.halfLife(Duration.ofDays(3650)), drifting(1))).isEqualTo("javascript");
  }

  @Test
  void train_oneEnormousWeight_doesNotStarveTheRest() {
    List<Document> pets = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      pets.add(
          Document.builder("c" + i)
              .text("kitten purrs")
              .tags("cat")
              .weight(i == 0 ? 1e30 : 1)
              .build());
      pets.add(Document.builder("d" + i).text("puppy barks").tags("dog").build());
    }

    assertThat(names(Corpora.train(pets).tag("puppy barks"))).containsExactly("dog");
  }
}
