package dev.folktag.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentTest {
  private static final Document FULL =
      Document.builder("id")
          .title("title")
          .text("text")
          .tags("tag")
          .url("url")
          .links(List.of("link"))
          .author("author")
          .site("site")
          .date(Instant.EPOCH)
          .vector(SparseVector.dense(1))
          .build();

  @Test
  void build_everyField_isReturned() {
    assertThat(
            List.of(FULL.id(), FULL.title(), FULL.text(), FULL.url(), FULL.author(), FULL.site()))
        .containsExactly("id", "title", "text", "url", "author", "site");
    assertThat(FULL.tags()).containsExactly("tag");
    assertThat(FULL.links()).containsExactly("link");
    assertThat(FULL.date()).contains(Instant.EPOCH);
    assertThat(FULL.vector()).contains(SparseVector.dense(1));
  }

  @Test
  void build_nulls_meanNotGiven() {
    Document.Builder cleared = FULL.toBuilder().id("").title(null).text(null).url(null);
    cleared.tags((List<String>) null).links(null).author(null).site(null).date(null).vector(null);
    assertThat(cleared.build()).isEqualTo(Document.of(""));
  }

  @Test
  void builder_nullId_isRefused() {
    assertThatNullPointerException().isThrownBy(() -> Document.builder(null)).withMessage("id");
  }

  @Test
  void tags_blankPaddedAndRepeated_areCleanedInOrder() {
    Document document = Document.builder("").tags(" b ", "", null, "a, c", "b", "\t").build();
    assertThat(document.tags()).containsExactly("b", "a, c");
  }

  @Test
  void links_nullAmongThem_isSkipped() {
    assertThat(Document.builder("").links(Arrays.asList("a", null, "b")).build().links())
        .containsExactly("a", "b");
  }

  @Test
  void build_inputsChangedLater_isUnaffected() {
    List<String> names = new ArrayList<>(List.of("a"));
    Document document = Document.builder("").tags(names).links(names).build();
    names.clear();
    assertThat(document.tags()).containsExactly("a").isUnmodifiable();
    assertThat(document.links()).containsExactly("a").isUnmodifiable();
  }

  @Test
  void toBuilder_unchanged_buildsAnEqualDocument() {
    assertThat(FULL.toBuilder().build()).isEqualTo(FULL).hasSameHashCodeAs(FULL);
  }

  @Test
  void equals_anyFieldChanged_isFalse() {
    List<Document.Builder> changed =
        List.of(
            FULL.toBuilder().id("x"),
            FULL.toBuilder().title("x"),
            FULL.toBuilder().text("x"),
            FULL.toBuilder().tags("x"),
            FULL.toBuilder().url("x"),
            FULL.toBuilder().links(null),
            FULL.toBuilder().author("x"),
            FULL.toBuilder().site("x"),
            FULL.toBuilder().date(null),
            FULL.toBuilder().vector(null));
    assertThat(changed).map(Document.Builder::build).doesNotContain(FULL);
  }
}
