package dev.folktag.hierarchy.partition;

import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.List;

/** The high-effort bisection: many independent ones, combined in pairs as in a tournament. */
final class RepeatedBisection {
  /** A power of two. */
  private static final int ENTRANTS = 16;

  private RepeatedBisection() {}

  static Bisection bisect(Graph graph, Balance balance, long seed, Workers workers) {
    List<Bisection> round =
        workers.map(
            ENTRANTS,
            i -> MultilevelBisector.bisect(graph, balance, Seeds.derive(seed, i), Workers.of(1)));
    while (round.size() > 1) {
      List<Bisection> rivals = round;
      long roundSeed = Seeds.derive(seed, -rivals.size());
      round =
          workers.map(
              rivals.size() / 2,
              i ->
                  MultilevelBisector.combine(
                      rivals.get(2 * i),
                      rivals.get(2 * i + 1),
                      balance,
                      Seeds.derive(roundSeed, i)));
    }
    return round.get(0);
  }
}
