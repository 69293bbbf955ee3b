package dev.folktag.weblog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.Policy;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.weblog.crawl.Feed;
import dev.folktag.weblog.store.Articles;
import dev.folktag.weblog.store.Labels;
import dev.folktag.weblog.store.LearningSettings;
import dev.folktag.weblog.store.Store;
import java.io.BufferedReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeblogTest {
  private static final Duration DAY = Duration.ofDays(1);
  private static final URI FEED = URI.create("https://weblog.invalid/feed");

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("a b?c.db");
  }

  private Weblog open(Duration later) {
    return new Weblog(file(), Clock.offset(Clock.systemUTC(), later), line -> {});
  }

  private Weblog trained() {
    Weblog weblog = open(Duration.ZERO);
    weblog.store().articles().add(Corpus.of(Posts.uncategorised(3000)));
    weblog.store().articles().add(Corpus.of(Posts.range(0, 300)));
    assertThat(weblog.train(false)).isTrue();
    return weblog;
  }

  private static List<Labels> labels(Store store) {
    List<Labels> all = new ArrayList<>();
    store.articles().forEachLabels(all::add);
    return all;
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file().toUri());
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Test
  void open_foreignFile_isRefusedUntouched() throws Exception {
    execute("CREATE TABLE other (x)");
    byte[] before = Files.readAllBytes(file());
    assertThatThrownBy(() -> open(DAY)).hasMessageEndingWith("not a Folktag weblog database");
    assertThat(file()).hasBinaryContent(before);
    Files.writeString(file(), "some notes");
    assertThatThrownBy(() -> open(DAY)).hasMessageEndingWith("not a Folktag weblog database");
  }

  @Test
  void open_newerSchema_isRefused() throws Exception {
    open(DAY).close();
    execute("PRAGMA user_version = 2");
    assertThatThrownBy(() -> open(DAY)).hasMessageContaining("schema is version 2");
  }

  @Test
  void import_sameIdInAnotherFile_isAnotherArticle() {
    try (Weblog weblog = open(DAY)) {
      Articles articles = weblog.store().articles();
      assertThat(articles.add(Corpus.of(Posts.post(1), Posts.post(1)))).isEqualTo(1);
      assertThat(articles.add(Corpus.of(Posts.post(2).toBuilder().id("post-1").build())))
          .isEqualTo(1);
    }
  }

  @Test
  void visited_articleFiledLater_isStoredOnceWithItsCategory() {
    try (Weblog weblog = open(DAY)) {
      Store store = weblog.store();
      store.feeds().add(List.of(FEED));
      store.feeds().visited(Feed.of(FEED), List.of(Posts.uncategorised(3)));
      store.feeds().visited(Feed.of(FEED), List.of(Posts.post(3)));
      assertThat(labels(store)).extracting(Labels::categories).containsExactly(List.of("music"));
      store.feeds().remove(FEED.toString(), true);
      assertThat(store.feeds().visited(Feed.of(FEED), List.of(Posts.post(4)))).isZero();
      assertThat(labels(store)).isEmpty();
    }
  }

  @Test
  void train_fewArticles_saysWhyThereIsNoModel() {
    try (Weblog weblog = open(DAY)) {
      weblog.store().articles().add(Corpus.of(Posts.range(0, 9)));
      assertThat(weblog.train(false)).isFalse();
      assertThat(weblog.store().models().lastAttempt().orElseThrow().outcome())
          .contains("too few sites 4");
    }
  }

  @Test
  void train_descriptiveCategories_tagOldAndNewArticlesButNeverLearnFromThat() {
    try (Weblog weblog = trained()) {
      Store store = weblog.store();
      assertThat(store.models().current().orElseThrow().tags()).hasSameElementsAs(Posts.SUBJECTS);
      store.articles().add(Corpus.of(Posts.uncategorised(3002)));
      assertThat(labels(store).subList(0, 2))
          .extracting(labels -> labels.predicted().get(0))
          .containsExactly("料理", "music");
      assertThat(store.articles().categorised().toList()).hasSize(300);
    }
  }

  @Test
  void train_presetAndExclusion_areFollowed() {
    try (Weblog weblog = open(DAY)) {
      weblog.store().articles().add(Corpus.of(Posts.range(0, 300)));
      weblog.store().models().configure(new LearningSettings(true, "en", 5, List.of("MUSIC")));
      weblog.train(false);
      TagModel model = weblog.store().models().current().orElseThrow();
      assertThat(model.tags()).hasSameElementsAs(Posts.SUBJECTS.subList(1, 3));
      assertThat(model.policy()).isEqualTo(Policy.minProbability(0.9));
    }
  }

  @Test
  void train_worseOrFailing_keepsTheOldModel() throws Exception {
    try (Weblog weblog = trained()) {
      String old = weblog.store().models().current().orElseThrow().id();
      execute(
          "UPDATE articles SET site = id % 4 WHERE id IN (SELECT id FROM labels WHERE categories LIKE 'music%')");
      assertThat(weblog.train(false)).isFalse();
      assertThat(weblog.store().models().lastAttempt().orElseThrow().outcome()).contains("fell");
      weblog
          .store()
          .models()
          .configure(new LearningSettings(false, "no such language", 5, List.of()));
      assertThatThrownBy(() -> weblog.train(false)).isInstanceOf(IllegalArgumentException.class);
      assertThat(weblog.store().models().current().orElseThrow().id()).isEqualTo(old);
    }
  }

  @Test
  void trainIfDue_afterRestart_waitsOutThePeriodButFinishesTagging() throws Exception {
    trained().close();
    execute("UPDATE labels SET generation = 0, predicted = '' WHERE id > 100");
    try (Weblog weblog = open(Duration.ofHours(23))) {
      weblog.trainIfDue(DAY);
      assertThat(weblog.store().models().lastAttempt().orElseThrow().time())
          .isBefore(Instant.now());
      assertThat(labels(weblog.store())).noneMatch(labels -> labels.predicted().isEmpty());
    }
    try (Weblog weblog = open(Duration.ofHours(25))) {
      weblog.trainIfDue(DAY);
      assertThat(weblog.store().models().lastAttempt().orElseThrow().time()).isAfter(Instant.now());
    }
  }

  @Test
  void kill_whileStoringAndTraining_losesNothingAndResumes() throws Exception {
    trained().close();
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dorg.sqlite.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                file().toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader visits = child.inputReader(UTF_8)) {
      assertThat(visits.lines().limit(20).count()).isEqualTo(20);
      child.destroyForcibly().waitFor();
    }
    try (Weblog weblog = open(Duration.ZERO)) {
      int visits = Integer.parseInt(weblog.store().feeds().all().get(0).etag());
      assertThat(visits).isGreaterThanOrEqualTo(20);
      weblog.store().articles().retag();
      assertThat(labels(weblog.store()))
          .hasSize(301 + 30 * visits)
          .allMatch(
              labels ->
                  labels
                      .predicted()
                      .contains(
                          labels.categories().isEmpty() ? "music" : labels.categories().get(0)));
    }
  }

  /** Stores visits, whose ETags count them, and trains, until it is killed. */
  static final class Victim {
    public static void main(String[] args) {
      Weblog weblog = new Weblog(Path.of(args[0]), Clock.systemUTC(), line -> {});
      weblog.store().feeds().add(List.of(FEED));
      weblog.train(true);
      new Thread(() -> IntStream.range(0, 100).forEach(round -> weblog.train(true))).start();
      for (int visit = 1; visit < 1000; visit++) {
        Feed feed = new Feed(FEED, Integer.toString(visit), null, 0, Instant.EPOCH, null);
        weblog.store().feeds().visited(feed, Posts.range(300 + 30 * visit, 330 + 30 * visit));
        System.out.println(visit);
      }
    }
  }
}
