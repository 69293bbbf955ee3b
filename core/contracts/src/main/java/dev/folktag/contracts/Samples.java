package dev.folktag.contracts;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;

/** A fixed draw from a generator, for rules that are about many values together. */
final class Samples {
  private static final int COUNT = 100;

  private Samples() {}

  static <T> List<T> of(Arbitrary<T> values) {
    return values.generator(COUNT).stream(new Random(1))
        .limit(COUNT)
        .map(Shrinkable::value)
        .toList();
  }
}
