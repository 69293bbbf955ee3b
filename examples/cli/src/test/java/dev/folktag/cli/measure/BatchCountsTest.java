package dev.folktag.cli.measure;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.eval.Confusion;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatchCountsTest {
  @Test
  void of_elevenDocuments_countsEachOnceInAnySpelling() {
    Document document = Document.builder("1").tags(List.of("Dog", "fox", "wolf")).build();
    List<ScoredTag> chosen = List.of(new ScoredTag("dog", 0.9), new ScoredTag("cat", 0.6));

    assertThat(BatchCounts.of(nCopies(11, document), nCopies(11, chosen)))
        .hasSize(10)
        .startsWith(new Confusion(2, 2, 4, 0), new Confusion(1, 1, 2, 0));
  }
}
