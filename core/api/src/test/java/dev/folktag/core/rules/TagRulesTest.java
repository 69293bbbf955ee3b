package dev.folktag.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TagRulesTest {
  private static final int TAGS = 100;
  private static final Tagger LADDER = new Ladder(Integer.MAX_VALUE, false);

  @Property(seed = "1", tries = 100)
  void rank_anyBlocks_givesTheBestOfTheRest(
      @ForAll Set<@IntRange(max = TAGS - 1) Integer> blocked, @ForAll @IntRange(max = 120) int k) {
    TagRules.Builder rules = TagRules.builder();
    blocked.forEach(tag -> rules.block("T" + tag));

    assertThat(rules.build().applyTo(LADDER).rank("", k))
        .isEqualTo(
            IntStream.range(0, TAGS)
                .filter(tag -> !blocked.contains(tag))
                .limit(k)
                .mapToObj(Ladder::rung)
                .toList());
  }

  @Property
  void tag_thresholds_raiseAndLowerTheTaggersOwn(@ForAll boolean statesThresholds) {
    TagRules rules =
        TagRules.builder().threshold("t1", 1).threshold("t60", 0.4).threshold("t61", 0.4).build();

    assertThat(rules.applyTo(new Ladder(TAGS, statesThresholds)).tag(""))
        .containsExactly(Ladder.rung(0), Ladder.rung(2), Ladder.rung(60));
  }

  @Test
  void tag_cappedTagger_fillsTheCapAndNoMore() {
    TagRules rules = TagRules.builder().block("t0").threshold("t60", 0).build();

    assertThat(rules.applyTo(new Ladder(2, true)).tag(""))
        .containsExactly(Ladder.rung(1), Ladder.rung(2));
  }

  @Test
  void tag_chainOfAliases_showsItsEndOnceWithTheHighestProbability() {
    RuledTagger ruled =
        TagRules.builder().alias("t0", "t2").alias("T2", "New").build().applyTo(LADDER);

    assertThat(ruled.tag("")).containsExactly(new ScoredTag("New", 1), Ladder.rung(1));
    assertThat(ruled.rank("", Integer.MAX_VALUE)).hasSize(TAGS - 1);
    assertThat(ruled.tags()).hasSize(TAGS - 1).startsWith("New", "t1", "t3");
    assertThat(ruled.sources("new")).containsExactly("t0", "t2");
  }

  @Test
  void tag_blockOrThresholdOnAnyName_holdsForTheMergedTag() {
    TagRules.Builder rules = TagRules.builder().alias("t0", "t50").block("t50");
    rules.alias("t70", "t1").threshold("t70", 1).threshold("t1", 0.1);

    assertThat(rules.build().applyTo(LADDER).tag("")).containsExactly(Ladder.rung(2));
  }

  @Test
  void alias_circle_isRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TagRules.builder().alias("a", "b").alias("b", "a"))
        .withMessage("aliases go in a circle: b -> a -> b");
  }

  @Test
  void applyTo_aliasesThatClashOnceCaseIsFolded_areRefused() {
    TagRules circle = TagRules.builder().alias("a", "b").alias("B", "a").build();
    TagRules fork = TagRules.builder().alias("a", "b").alias("A", "c").build();

    assertThatThrownBy(() -> circle.applyTo(LADDER))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("circle");
    assertThatThrownBy(() -> fork.applyTo(LADDER)).hasMessageContaining("another spelling");
  }

  @Test
  void rewrite_foldedOrExact_mergesAndRemovesWhatMatches() {
    TagRules rules = TagRules.builder().block("misc").alias("a", "b").alias("nasa", "NASA").build();
    Corpus corpus = Corpus.of(Document.builder("1").tags("A", "b", "Misc", "nasa").build());

    assertThat(rules.rewrite(corpus).toList().get(0).tags()).containsExactly("b", "NASA");
    assertThat(rules.rewrite(corpus, TagNames::clean).toList().get(0).tags())
        .containsExactly("A", "b", "Misc", "NASA");
  }

  @Test
  void unmatched_entriesThatTouchNoTag_areListed() {
    TagRules.Builder rules = TagRules.builder().block("gone").block("T1").alias("old", "t2");
    rules.alias("t3", "middle").alias("middle", "new").threshold("new", 0.5);
    TagRules all = rules.build();

    assertThat(all.unmatched(LADDER)).containsExactly("gone", "old");
    assertThat(all.toBuilder().remove("gone").build().unmatched(LADDER)).containsExactly("old");
  }

  /** Ranks t0, t1 and so on, a hundredth apart, and chooses the first three. */
  private record Ladder(int maxTags, boolean statesThresholds) implements Tagger {
    static ScoredTag rung(int tag) {
      return new ScoredTag("t" + tag, (TAGS - tag) / (double) TAGS);
    }

    @Override
    public List<String> tags() {
      return rank("", TAGS).stream().map(ScoredTag::tag).toList();
    }

    @Override
    public OptionalDouble threshold(String tag) {
      return statesThresholds ? OptionalDouble.of(0.98) : OptionalDouble.empty();
    }

    @Override
    public List<ScoredTag> tag(Document document) {
      return rank(document, Math.min(3, maxTags));
    }

    @Override
    public List<ScoredTag> rank(Document document, int k) {
      return IntStream.range(0, TAGS).limit(k).mapToObj(Ladder::rung).toList();
    }
  }
}
