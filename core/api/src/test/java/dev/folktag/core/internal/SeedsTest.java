package dev.folktag.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeedsTest {
  /** Other values would change every model, and which documents are held out. */
  @Test
  void derive_knownInputs_neverChange() {
    assertThat(Seeds.derive(0, 0)).isEqualTo(0x6393D51C06C618DCL);
    assertThat(Seeds.derive(42, "tag")).isEqualTo(0x99BA11884D08398EL);
  }

  @Test
  void derive_smallSeedsAndParts_neverCollide() {
    LongStream seeds = LongStream.range(0, 10_000).map(i -> Seeds.derive(i / 100, i % 100));
    assertThat(seeds.distinct().count()).isEqualTo(10_000);
  }

  @Test
  void derive_namesThatWeakHashesConfuse_differ() {
    assertThat(Stream.of("", "\0", "\0\0", "Aa", "BB", "aA").map(name -> Seeds.derive(1, name)))
        .doesNotHaveDuplicates();
  }

  @Test
  void derive_consecutiveIds_setEachBitHalfTheTime() {
    long[] hashes = LongStream.range(0, 10_000).map(i -> Seeds.derive(1, "doc-" + i)).toArray();
    for (int bit = 0; bit < Long.SIZE; bit++) {
      long mask = 1L << bit;
      assertThat(LongStream.of(hashes).filter(hash -> (hash & mask) != 0).count())
          .isBetween(4800L, 5200L);
    }
  }
}
