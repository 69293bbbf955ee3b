package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.load;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.ModelFrames.Frame;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.contracts.Damage;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Damage that the checksums do not show, as from a faulty writer. */
class DamagedModelTest {
  private static final int MOST_BYTES = 8 << 20;
  private static final Corpus CORPUS = Corpus.of(Corpora.topics(40, 6, 1));
  private static final Document DOCUMENT = Document.of("w0a w1b w2c w3d w4e w5a common1 unknown");
  private static final int[] INTS = {
    0, 1, -1, -2, 7, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE
  };
  private static final float[] FLOATS = {
    -1, Float.MIN_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY
  };

  private static final byte[] PLAIN = bytes(trainer().build().train(CORPUS));
  private static final byte[] LAYERED =
      bytes(trainer().build().learnTags(everything(), CORPUS, List.of("topic1")));
  private static final List<byte[]> GOOD =
      List.of(
          PLAIN,
          LAYERED,
          bytes(
              trainer()
                  .learner(Learner.naiveBayes())
                  .scoring(Scoring.MULTIPLICATIVE)
                  .build()
                  .train(CORPUS)),
          bytes(trainer().featuresPerClassifier(5).scoring(Scoring.BOOLEAN).build().train(CORPUS)));

  static {
    GOOD.forEach(file -> assertThat(file).satisfies(good -> use(load(good))));
  }

  /** Any seed alike, where jqwik would favour the small ones. */
  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }

  @Property(seed = "1", tries = 2000)
  void load_damageUnderTheChecksums_givesAModelThatWorksOrAClearError(@ForAll("seeds") long seed)
      throws Exception {
    Random random = new Random(seed);
    ModelFrames file = new ModelFrames(GOOD.get(random.nextInt(GOOD.size())));
    do {
      damage(file.frames, random);
    } while (random.nextInt(3) == 0);
    byte[] damaged = file.toBytes();

    TagModel model = Damage.assertReadOrRefused(MOST_BYTES, () -> load(damaged)).orElse(null);
    if (model != null) {
      assertThat(Damage.assertReadOrRefused(2 * MOST_BYTES, () -> use(model))).isPresent();
    }
    Statistics.collect(model != null);
    Statistics.coverage(loaded -> loaded.check(true).percentage(share -> share > 10));
  }

  @Example
  void load_groupWithNoChildren_isRefused() {
    // The tree has two groups of three tags. The second's move to the first.
    assertRefused(
        "TREE",
        tree -> {
          int parents = find(tree, "\377\377\377\377");
          for (int node = 6; node < 9; node++) {
            tree.putInt(parents + 4 * node, 1);
          }
        },
        "not a tree");
  }

  @Example
  void load_twoSpellingsOfOneTag_areRefused() {
    assertRefused("TREE", tree -> put(tree, "topic1", "TOPIC2"), "tag");
    assertRefused("TREE", tree -> put(tree, "topic1", "      "), "tag");
  }

  @Example
  void load_numberOutOfItsRange_isRefused() {
    assertRefused("PLCY", policy -> policy.putDouble(8, 1.5), "policy");
    assertRefused("PLCY", policy -> policy.putDouble(8, Double.NaN), "not finite");
    assertRefused("FEAT", DamagedModelTest::overflowTheUnknownRarity, "rarities");
    assertRefused("HELD", held -> held.putFloat(2, -40), "outcomes");
    assertRefused("USES", uses -> uses.putFloat(find(uses, "\100\200\0\0"), -4), "counts of tags");
    assertRefused("OPTS", options -> options.put(2, (byte) 1), "settings");
  }

  @Example
  void load_manyLayers_shareOneExtractorAndItsBuffers() throws IOException {
    List<Layer> layers = load(LAYERED).model.layers();

    assertThat(layers.get(1).features().extractor()).isSameAs(layers.get(0).features().extractor());
  }

  /** Loading lays weights out again for each group, padded to sixteen children. */
  @Example
  void load_manyNarrowGroups_allocatesInProportionToTheFile() throws Exception {
    Hierarchy.Builder chain = Hierarchy.builder();
    Hierarchy.Builder singles = Hierarchy.builder();
    for (int topic = 0, last = Hierarchy.ROOT; topic < 100; topic++) {
      last = chain.tag(last, "topic" + topic);
      singles.tag(singles.group(Hierarchy.ROOT, ""), "topic" + topic);
    }
    for (Hierarchy tree : List.of(chain.build(), singles.build())) {
      FolktagTrainer dense = trainer().hierarchy(tree).learner(Learner.naiveBayes()).build();
      byte[] file = bytes(dense.train(Corpus.of(Corpora.topics(300, 100, 1))));

      assertThat(Damage.assertReadOrRefused(16L * file.length, () -> load(file))).isPresent();
    }
  }

  private static FolktagTrainer.Builder trainer() {
    return Folktag.trainer().hierarchy(HierarchyMethod.balanced(3, 2));
  }

  private static TagModel everything() {
    return trainer()
        .highEffort(true)
        .halfLife(Duration.ofDays(1))
        .minDocumentFrequency(2)
        .policy(Policy.precision(0.8).withThresholds(Map.of("topic2", 0.1)))
        .build()
        .train(CORPUS);
  }

  /** Asks all that a user can, which must work for any model that loads. */
  private static TagModel use(TagModel model) throws IOException {
    List<String> tags = model.tags();
    assertThat(model.threshold()).isBetween(0.0, 1.0);
    assertThat(Corpora.names(model.rank(DOCUMENT, 99))).doesNotHaveDuplicates().isSubsetOf(tags);
    assertThat(Corpora.names(model.tag(DOCUMENT))).isSubsetOf(tags);
    assertThat(model.nodeScores(DOCUMENT)).hasSize(model.hierarchy().size());
    for (String tag : tags) {
      assertThat(model.threshold(tag).orElseThrow()).isBetween(0.0, 1.0);
      assertThat(model.explain(DOCUMENT, tag).probability()).isBetween(0.0, 1.0);
      assertThat(Corpora.names(model.rank(DOCUMENT, 99, TagQuery.any().given(List.of(tag)))))
          .doesNotContain(tag);
    }
    assertThat(model.strongestWords(tags.get(0), 3)).hasSizeLessThan(4);
    assertThat(model.vocabulary()).doesNotHaveDuplicates();
    assertThat(Folktag.trainer().from(model).build()).isNotNull();
    return load(bytes(tags.size() > 1 ? model.withoutTags(tags.subList(0, 1)) : model));
  }

  private static void damage(List<Frame> frames, Random random) {
    int index = random.nextInt(frames.size());
    Frame frame = frames.get(index);
    byte[] old = frame.content();
    if (old.length == 0 || random.nextInt(20) == 0) {
      frames.set(index, frames.get(random.nextInt(frames.size())));
      return;
    }
    int at = random.nextInt(old.length);
    byte[] piece =
        switch (random.nextInt(8)) {
          case 0 -> ModelFrames.bytes(INTS[random.nextInt(INTS.length)]);
          case 1 -> ModelFrames.bytes(Float.floatToIntBits(FLOATS[random.nextInt(FLOATS.length)]));
          case 2 -> new byte[] {-1, -1, -1, -1, 7}; // The largest count.
          case 3 -> new byte[] {(byte) (old[at] ^ 1 << random.nextInt(8))};
          case 4 -> new byte[] {old[random.nextInt(old.length)]};
          case 5 -> new byte[] {(byte) (old[at] + 1)};
          case 6 -> new byte[] {(byte) (old[at] - 1)};
          default -> new byte[random.nextInt(3)];
        };
    int end =
        Math.min(old.length, at + (random.nextInt(8) == 0 ? random.nextInt(5) : piece.length));
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    content.write(old, 0, at);
    content.writeBytes(piece);
    content.write(old, end, old.length - end);
    frames.set(index, new Frame(frame.section(), content.toByteArray()));
  }

  private static void assertRefused(String section, Consumer<ByteBuffer> change, String cause) {
    byte[] damaged = new ModelFrames(PLAIN).edit(section, change).toBytes();

    assertThatThrownBy(() -> load(damaged))
        .isInstanceOf(FolktagException.class)
        .hasMessageContainingAll("damaged", cause);
  }

  private static void overflowTheUnknownRarity(ByteBuffer features) {
    double rarity = (float) StrictMath.log(40.5 / 0.5);
    byte[] stored = ByteBuffer.allocate(8).putDouble(rarity).array();
    features.putDouble(find(features, new String(stored, ISO_8859_1)), 1e300);
  }

  private static int find(ByteBuffer frame, String bytes) {
    return ISO_8859_1.decode(frame.duplicate()).toString().indexOf(bytes);
  }

  private static void put(ByteBuffer frame, String old, String replacement) {
    frame.put(find(frame, old), replacement.getBytes(ISO_8859_1));
  }
}
