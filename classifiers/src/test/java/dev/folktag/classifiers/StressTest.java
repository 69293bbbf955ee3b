package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.topics;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StressTest {
  private static final List<String> STAGES =
      List.of("reading", "arranging", "learning", "calibrating");
  private static final Corpus CORPUS = Corpus.of(topics(1500, 60, 1));
  private static final TagModel FLAT = Corpora.train(topics(600, 60, 2));
  private static final TagModel DEEP = deep().build().train(CORPUS);

  @Test
  void rank_manyThreadsWhileModelsAreSwapped_givesTheSingleThreadAnswers(@TempDir Path folder) {
    List<Document> documents = topics(200, 60, 3);
    List<TagModel> models = List.of(FLAT, DEEP);
    List<List<Tagging>> expected =
        models.stream().map(model -> model.withThreads(1).rankAll(documents, 5)).toList();
    AtomicReference<TagModel> current = new AtomicReference<>(FLAT);
    Set<String> served = ConcurrentHashMap.newKeySet();
    Path file = folder.resolve("tags.model");

    Workers.of(8)
        .forEach(
            10_000,
            task -> {
              if (task % 500 == 0) {
                current.set(saveAndLoad(models.get(task / 500 % 2), file));
              }
              TagModel model = current.get();
              served.add(model.id());
              int i = task % documents.size();
              assertThat(model.rank(documents.get(i), 5))
                  .isEqualTo(expected.get(model.id().equals(FLAT.id()) ? 0 : 1).get(i));
            });

    assertThat(served).containsExactlyInAnyOrder(FLAT.id(), DEEP.id());
  }

  @ParameterizedTest
  @ValueSource(strings = {"reading", "arranging", "learning", "calibrating"})
  void train_interrupted_stopsWithinItsStageAndLeavesNoThread(String stage) {
    Thread caller = Thread.currentThread();
    Set<String> begun = ConcurrentHashMap.newKeySet();
    FolktagTrainer trainer =
        deep()
            .threads(3)
            .progress(
                (now, done, total) -> {
                  if (begun.add(now) && now.equals(stage)) {
                    caller.interrupt();
                  }
                })
            .build();

    try {
      assertThatThrownBy(() -> trainer.train(CORPUS)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(begun).hasSameElementsAs(STAGES.subList(0, STAGES.indexOf(stage) + 1));
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(t -> t.getName().startsWith("folktag"));
  }

  @Test
  void save_diskFillsUp_keepsTheOldModelAndFreesTheRoom() throws IOException {
    int room = bytes(FLAT).length + bytes(DEEP).length / 2;
    try (FileSystem disk =
        Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setBlockSize(512).setMaxSize(room).build())) {
      Path file = disk.getPath("tags.model").toAbsolutePath();
      FLAT.save(file);

      assertThatThrownBy(() -> DEEP.save(file))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("out of disk space");
      assertThat(bytes(Folktag.load(file))).isEqualTo(bytes(FLAT));
      try (Stream<Path> files = Files.list(file.getParent())) {
        assertThat(files).containsExactly(file);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "a1.b-c@", "東京の天気は晴れです", "Some words of ordinary prose. "})
  void trainAndTag_fiftyMegabyteDocument_readItsStart(String piece) {
    int copies = 50_000_000 / piece.getBytes(UTF_8).length;
    Document huge =
        Document.builder("huge").text("zebra " + piece.repeat(copies) + " yak").tags("big").build();
    List<Document> documents = new ArrayList<>(Corpora.small().toList());
    documents.add(huge);

    TagModel model = Corpora.train(documents);

    assertThat(model.vocabulary()).contains("zebra").doesNotContain("yak").hasSizeLessThan(100);
    assertThat(names(model.rank(huge, 1))).containsExactly("big");
    assertThat(model.explain(huge, "big").inFavour(1)).hasSize(1);
  }

  @Test
  void train_oneDocumentUnderAnyOptions_ranksItsTagsAfterSaving() throws IOException {
    Corpus one = Corpus.of(Corpora.document("lonely text", "solo", "single"));
    for (FolktagTrainer.Builder trainer :
        List.of(
            Folktag.trainer(),
            Folktag.trainer().highEffort(true).policy(Policy.precision(0.95)),
            Folktag.trainer().hierarchy(HierarchyMethod.balanced(1, 2)),
            Folktag.trainer().preset(Preset.WIRANTONO).minDocumentFrequency(1),
            Folktag.trainer().preset(Preset.OHKURA))) {
      TagModel model = Corpora.load(bytes(trainer.build().train(one)));

      assertThat(model.rank("lonely", 5))
          .allMatch(tag -> tag.probability() > 0.5)
          .map(ScoredTag::tag)
          .containsExactlyInAnyOrder("solo", "single");
      assertThat(model.tag("unheard of")).isEmpty();
    }
  }

  private static FolktagTrainer.Builder deep() {
    return Folktag.trainer().hierarchy(HierarchyMethod.balanced(4, 4));
  }

  /** Others save to the same file meanwhile, so this gets its own model or theirs, but whole. */
  private static TagModel saveAndLoad(TagModel model, Path file) {
    try {
      model.save(file);
      return Folktag.load(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
