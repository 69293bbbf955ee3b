package dev.folktag.core.folksonomy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.internal.Sites;
import java.util.List;
import org.junit.jupiter.api.Test;

class RelatedTagsTest {
  private static final RelatedTags RELATED =
      RelatedTags.of(
          Corpus.of(
              tagged("music", "tv", "drama"),
              tagged("Music", "tv"),
              tagged("music", "live", "MUSIC"),
              tagged("tv", "news")));

  private static Document tagged(String... tags) {
    return Document.builder("").tags(tags).build();
  }

  @Test
  void to_oneTagSeveralOrNone_countsTheDocumentsThatHaveThemAll() {
    assertThat(RELATED.to(List.of("MUSIC"), 2))
        .containsExactly(new TagFrequency("tv", 2), new TagFrequency("drama", 1));
    assertThat(RELATED.to(List.of("music", "tv"), 9)).containsExactly(new TagFrequency("drama", 1));
    assertThat(RELATED.to(List.of(), 1)).containsExactly(new TagFrequency("music", 3));
    assertThat(RELATED.to(List.of("music", "absent"), 9)).isEmpty();
  }

  @Test
  void sites_siteAuthorOrHost_inThatOrder() {
    Document.Builder post = Document.builder("").url("HTTPS://me@www.Example.org:8080/a b");

    assertThat(Sites.of(post.build())).isEqualTo("example.org");
    assertThat(Sites.of(post.author("author").build())).isEqualTo("author");
    assertThat(Sites.of(post.site("site").build())).isEqualTo("site");
  }
}
