package dev.folktag.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor.Sink;
import dev.folktag.core.FolktagException;
import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TextFeaturesTest {
  private static final Document POST =
      Document.builder("1")
          .title("Rotating the logs")
          .text("Nginx logs grow: ops@example.org")
          .url("https://example.org/logs")
          .links(List.of("http://nginx.test"))
          .tags("unseen")
          .build();

  private final TextFeatures features = TextFeatures.standard();

  @Test
  void extract_standard_givesEveryKindOfFeature() {
    Recorded recorded = Recorded.from(features, POST);
    assertThat(recorded.words()).containsExactly("rotat", "log", "nginx", "log", "grow");
    assertThat(recorded.derived())
        .containsExactlyInAnyOrder(
            "title:rotat",
            "title:log",
            "rotat log",
            "nginx log",
            "log grow",
            "url:example",
            "url:org",
            "url:logs",
            "link:nginx",
            "link:test");
  }

  @Test
  void extract_emptyDocument_givesNothing() {
    assertThat(Recorded.from(Document.of(""))).isEqualTo(new Recorded(List.of(), List.of()));
  }

  @Test
  void builder_oneKindOff_losesOnlyThatKind() {
    assertThat(lostBy(TextFeatures.builder().titleWords(false)))
        .containsExactly("title:rotat", "title:log");
    assertThat(lostBy(TextFeatures.builder().wordPairs(false)))
        .containsExactly("rotat log", "nginx log", "log grow");
    assertThat(lostBy(TextFeatures.builder().urlTokens(false)))
        .containsExactly("url:example", "url:org", "url:logs");
    assertThat(lostBy(TextFeatures.builder().linkTokens(false)))
        .containsExactly("link:nginx", "link:test");
  }

  @Test
  void dropStopWords_off_keepsThem() {
    TextFeatures keeping = TextFeatures.builder().dropStopWords(false).build();
    assertThat(Recorded.from(keeping, Document.of("It is the IT")).words())
        .containsExactly("it", "is", "the", "IT");
  }

  @Test
  void wordPairLimit_longerText_pairsOnlyItsStart() {
    assertThat(lostBy(TextFeatures.builder().wordPairLimit(2))).containsExactly("log grow");
    Recorded standard = Recorded.from(Document.of("word ".repeat(1000)));
    assertThat(standard.words()).hasSize(1000);
    assertThat(standard.derived()).hasSize(299);
  }

  @Test
  void wordPairLimit_tooSmall_failsAtTheSetter() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TextFeatures.builder().wordPairLimit(1))
        .withMessage("wordPairLimit must be at least 2, not 1");
  }

  @Test
  void extract_thesisExampleLink_givesItsBagOfUrls() {
    String link = "http://www.graphic-design.com/Photoshop/pencil_sketch/index.html";

    assertThat(
            Recorded.from(features, Document.builder("1").links(List.of(link)).build()).derived())
        .map(name -> name.substring("link:".length()))
        .containsExactly(
            "www", "graphic", "design", "com", "photoshop", "pencil", "sketch", "index", "html");
  }

  @Test
  void extract_dates_areInUtcAndSurviveACopy() {
    TextFeatures dated = TextFeatures.builder().dates(true).language("de").build();
    Document post = Document.builder("1").date(Instant.parse("2005-12-24T23:30:00Z")).build();

    assertThat(Recorded.from(features.restore(dated.state()), post).derived())
        .containsExactly("date:month-12", "date:day-12-24", "date:weekday-6", "date:hour-23");
    assertThat(dated.toBuilder().build()).isEqualTo(dated);
  }

  @Test
  void emphasis_titleWordsAndPairs_isLower() {
    assertThat(List.of("title:log", "title", "url:title", "title log"))
        .map(features::emphasis)
        .containsExactly(0.75, 1.0, 1.0, 0.5);
  }

  @Property(seed = "1", tries = 1000)
  void extract_anyCharacters_neverGiveAWordTheShapeOfAnotherKind(@ForAll("noise") String noise) {
    Document document = Document.builder("").title(noise).text(noise).url(noise).build();
    assertThat(Recorded.from(document).words())
        .allSatisfy(word -> assertThat(word).isNotEmpty().doesNotContain(":", " "));
  }

  @Provide
  Arbitrary<String> noise() {
    Arbitrary<String> tricky = Arbitraries.of("url", ":", "：", "﹕", "%", "4", "@", ".", "#", "//");
    return Arbitraries.oneOf(tricky, Arbitraries.strings().all().ofMaxLength(2))
        .list()
        .ofMaxSize(20)
        .map(pieces -> String.join("", pieces));
  }

  @Test
  void extract_afterTheSinkThrew_worksAsBefore() {
    Recorded before = Recorded.from(features, POST);
    RuntimeException failure = new IllegalStateException();
    Sink failing =
        (feature, count) -> {
          throw failure;
        };
    assertThatThrownBy(() -> features.extract(POST, failing)).isSameAs(failure);
    assertThat(Recorded.from(features, POST)).isEqualTo(before);
  }

  @Test
  void extract_calledFromItsOwnSink_keepsItsPlace() {
    List<String> names = new ArrayList<>();
    features.extract(
        Document.of("red fox"),
        (feature, count) -> {
          Recorded.from(features, POST);
          names.add(feature.toString());
        });
    assertThat(names).containsExactly("red", "fox", "red fox");
  }

  @Test
  void extract_thousandsOfWords_allocatesLessThanAByteForEach() {
    Document document = Document.builder("").title("Rotating C++ logs ".repeat(400)).build();
    Sink ignoring = (feature, count) -> {};
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 3; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      features.extract(document, ignoring);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isLessThan(1200);
  }

  @Property(seed = "2")
  void restore_anyOptions_givesTheSameExtractor(
      @ForAll @Size(6) boolean[] on, @ForAll @IntRange(min = 2) int limit) {
    TextFeatures original =
        TextFeatures.builder()
            .titleWords(on[0])
            .wordPairs(on[1])
            .urlTokens(on[2])
            .linkTokens(on[3])
            .dropStopWords(on[4])
            .dropPersonalData(on[5])
            .wordPairLimit(limit)
            .build();
    TextFeatures restored = features.restore(original.state());
    assertThat(restored).isEqualTo(original).hasSameHashCodeAs(original);
    assertThat(Recorded.from(restored, POST)).isEqualTo(Recorded.from(original, POST));
  }

  @Test
  void state_standard_isWhatStoredModelsHold() {
    assertThat(features.id()).isEqualTo("folktag.text");
    assertThat(HexFormat.of().formatHex(features.state()))
        .isEqualTo("02" + "01010101010100" + "0000012c" + "fea694fb" + "656e");
  }

  @Test
  void restore_newerVersion_saysSo() {
    assertThatThrownBy(() -> features.restore(new byte[] {3}))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("version 3");
  }

  @Test
  void restore_truncatedOrOutOfRange_isRefused() {
    for (int i = 0; i < features.state().length; i++) {
      assertDamaged(Arrays.copyOf(features.state(), i));
    }
    for (int i = 0; i <= 7; i++) {
      byte[] state = features.state();
      state[i] = -1;
      assertDamaged(state);
    }
  }

  private void assertDamaged(byte[] state) {
    assertThatThrownBy(() -> features.restore(state))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("damaged");
  }

  private static List<String> lostBy(TextFeatures.Builder builder) {
    Recorded standard = Recorded.from(POST);
    Recorded changed = Recorded.from(builder.build(), POST);
    assertThat(changed.words()).isEqualTo(standard.words());
    return standard.derived().stream().filter(name -> !changed.derived().contains(name)).toList();
  }
}
