package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.Candidate.Verdict;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OhkuraTest {
  private static final FolktagTrainer TRAINER = Folktag.trainer().build();
  private static final Corpus WEBLOGS = weblogs();

  /**
   * Sixty sites. "topicN" has words of its own, "vagueN" has none, "ownN" is on one site, and each
   * site's "notice" has that site's words.
   */
  private static Corpus weblogs() {
    Random random = new Random(1);
    List<Document> posts = new ArrayList<>();
    for (int i = 0; i < 6000; i++) {
      int site = random.nextInt(60);
      int n = random.nextInt(20);
      String filler = "filler" + random.nextInt(200) + " filler" + random.nextInt(200);
      Document.Builder post = Document.builder("p" + i).url("https://www.site" + site + ".test/");
      switch (i % 4) {
        case 0 -> post.tags("topic" + n).text(filler + " about" + n);
        case 1 -> post.tags("vague" + n).text(filler);
        case 2 -> post.tags("own" + site).text(filler + " private" + site);
        default -> post.tags("notice").text(filler + " outage" + site);
      }
      posts.add(post.build());
    }
    IntStream.range(0, 6)
        .forEach(
            i ->
                posts.add(
                    Document.builder("r" + i)
                        .author("a" + i)
                        .text("quokka filler" + i)
                        .tags("rare")
                        .build()));
    return Corpus.of(posts);
  }

  private static Map<String, Verdict> verdicts(CandidateCriteria criteria) {
    return TRAINER.candidates(WEBLOGS, criteria).stream()
        .collect(Collectors.toMap(Candidate::tag, Candidate::verdict));
  }

  @Test
  void candidates_plantedNames_keepsTheDescriptiveOnesAndSaysWhyNot() {
    Map<String, Verdict> verdicts =
        verdicts(CandidateCriteria.DEFAULT.excluding(List.of("TOPIC0")));

    assertThat(verdicts.keySet().stream().filter(name -> verdicts.get(name) == Verdict.KEPT))
        .hasSize(19)
        .allMatch(name -> name.startsWith("topic"));
    assertThat(verdicts)
        .containsEntry("topic0", Verdict.EXCLUDED)
        .containsEntry("own3", Verdict.TOO_FEW_SITES)
        .containsEntry("rare", Verdict.TOO_FEW_EXAMPLES)
        .containsEntry("notice", Verdict.NOT_DESCRIPTIVE);
  }

  @Test
  void candidates_oneSiteWithMostOfTheOtherDocuments_stillKeepsPlainTopics() {
    List<Document> posts = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      String topic = i % 2 == 0 ? "tea" : "rail";
      posts.add(Document.builder("p" + i).site("site" + i % 19).text(topic).tags(topic).build());
      posts.add(Document.builder("d" + i).site("prolific").text("today").tags("diary").build());
    }

    assertThat(TRAINER.candidates(Corpus.of(posts), CandidateCriteria.DEFAULT))
        .filteredOn(Candidate::kept)
        .map(Candidate::tag)
        .containsExactlyInAnyOrder("tea", "rail");
  }

  @Test
  void candidates_papersCriteria_makeThePapersMistakes() {
    assertThat(verdicts(CandidateCriteria.OHKURA))
        .containsEntry("notice", Verdict.KEPT)
        .containsEntry("rare", Verdict.KEPT);
  }

  @Test
  void lowerBound_eitherKind_agreesWithItsFormula() {
    // SciPy's binomtest(90, 100).proportion_ci(method="wilson") at z = 2.58
    assertThat(CandidateCriteria.DEFAULT.lowerBound(0.9, 100)).isCloseTo(0.796042, within(1e-6));
    assertThat(CandidateCriteria.OHKURA.lowerBound(0.9, 100))
        .isCloseTo(0.9 - 2.58 * 0.03, within(1e-9));
  }

  @Test
  void preset_wordThatIsRightHalfTheTime_passes90PercentOnlyAtAnEvenRatio() throws IOException {
    List<Document> posts = new ArrayList<>();
    for (int i = 0; i < 6000; i++) {
      String tag = i % 60 == 0 ? "rare" : i % 2 == 0 ? "even" : "odd";
      posts.add(Document.builder("p" + i).text(i % 60 < 2 ? "hint" : tag).tags(tag).build());
    }
    TagModel real =
        Corpora.load(
            bytes(Folktag.trainer().preset(Preset.OHKURA).build().train(Corpus.of(posts))));
    TagModel even =
        Folktag.trainer().preset(Preset.OHKURA_BALANCED).build().train(Corpus.of(posts));

    assertThat(real.explain(Document.of("hint"), "rare").probability())
        .isCloseTo(0.5, within(0.05));
    assertThat(real.tag("hint")).isEmpty();
    assertThat(names(real.tag("even"))).containsExactly("even");
    assertThat(names(even.tag("hint"))).contains("rare");
  }

  @Test
  void preset_moreThan2000Positives_learnsFromTheLatest() {
    List<Document> posts = new ArrayList<>();
    for (int i = 0; i < 5000; i++) {
      boolean web = i % 2 == 0;
      posts.add(
          Document.builder("p" + i)
              .text(!web ? "cooking" : i < 1000 ? "applets" : "ajax")
              .tags(web ? "web" : "food")
              .build());
    }

    TagModel model = Folktag.trainer().preset(Preset.OHKURA).build().train(Corpus.of(posts));

    assertThat(model.strongestWords("web", 9)).map(WeightedWord::word).containsExactly("ajax");
  }

  @Test
  void dateFeatures_sameWords_areToldApartByDateButADateAloneGetsNothing() {
    List<Document> posts = new ArrayList<>();
    for (int year = 1950; year < 2000; year++) {
      posts.add(on(year + "-12-25").text("party").tags("christmas").build());
      posts.add(on(year + "-10-31").text("party").tags("halloween").build());
    }

    TagModel model = Folktag.trainer().dateFeatures(true).build().train(Corpus.of(posts));

    assertThat(names(model.tag(on("2005-12-25").text("party").build())))
        .containsExactly("christmas");
    assertThat(model.rank(on("2005-12-25").text("zebra").build(), 2)).isEmpty();
  }

  private static Document.Builder on(String day) {
    return Document.builder(day).date(Instant.parse(day + "T12:00:00Z"));
  }
}
