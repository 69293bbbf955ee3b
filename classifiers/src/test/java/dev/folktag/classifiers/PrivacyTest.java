package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.topics;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrivacyTest {
  private static final List<Document> PUBLIC = topics(400, 30, 1);
  private static final Document SECRET =
      Document.builder("ticket-xyzzy")
          .title("Wombats merger")
          .text("wombat deal, write to desk@example.org or ring 202-555-0123")
          .url("https://example.test/wombats")
          .author("plugh")
          .tags("skunkwork", "topic1")
          .build();
  private static final Corpus ALL =
      Corpus.of(Stream.concat(PUBLIC.stream(), Stream.of(SECRET)).toList());

  private static String file(TagModel model) {
    return new String(bytes(model), ISO_8859_1);
  }

  @Test
  void save_defaults_holdWordsButNoAddressNumberIdOrAuthor() {
    TagModel model = Folktag.trainer().build().train(ALL);

    assertThat(model.vocabulary()).contains("wombat", "title:merger", "wombat deal", "url:wombats");
    assertThat(file(model)).contains("wombat").doesNotContain("desk", "0123", "xyzzy", "plugh");
  }

  @Test
  void train_excludedOrFilteredWords_areNowhereInTheFile() {
    TagModel model =
        Folktag.trainer()
            .excludeWords(List.of("Wombat"))
            .wordFilter(word -> !word.startsWith("merg"))
            .build()
            .train(ALL);

    assertThat(file(model))
        .contains("deal")
        .doesNotContainIgnoringCase("wombat")
        .doesNotContain("merger");
  }

  @Test
  void from_withoutADocument_forgetsItsWordsAndTags() {
    // In groups of two, every tag is in its group's name too.
    TagModel before =
        Folktag.trainer()
            .hierarchy(HierarchyMethod.balanced(2, 64))
            .highEffort(true)
            .build()
            .train(ALL);

    TagModel after = Folktag.trainer().from(before).build().train(Corpus.of(PUBLIC));

    assertThat(file(before)).contains("wombat", "skunkwork");
    assertThat(file(after)).doesNotContain("wombat", "merger", "skunkwork");
  }

  @Test
  void fromOrLearnTags_floorOfTheEarlierModel_stillKeepsRareWordsOut() {
    TagModel model = Folktag.trainer().minDocumentFrequency(3).build().train(ALL);

    assertThat(file(Folktag.trainer().from(model).build().train(ALL))).doesNotContain("wombat");
    assertThat(file(Folktag.trainer().build().learnTags(model, ALL, List.of("topic1"))))
        .doesNotContain("wombat");
  }
}
