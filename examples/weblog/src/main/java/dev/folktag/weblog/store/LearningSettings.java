package dev.folktag.weblog.store;

import dev.folktag.classifiers.CandidateCriteria;
import dev.folktag.core.names.TagNames;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How an installation learns.
 *
 * @param ohkura whether to use the paper's method, not the default trainer at 90% precision
 * @param language the language of the articles, such as "en"
 * @param minSites how many sites must use a category for it to become a tag
 * @param excluded categories that never become tags
 */
public record LearningSettings(
    boolean ohkura, String language, int minSites, List<String> excluded) {
  /** What a new installation has. */
  public static final LearningSettings DEFAULT =
      new LearningSettings(false, "en", CandidateCriteria.DEFAULT.minSites(), List.of());

  /** Copies the list. */
  public LearningSettings {
    excluded = List.copyOf(excluded);
  }

  /** Returns a test for the excluded names, in any spelling. */
  public Predicate<String> exclusion() {
    Set<String> keys = excluded.stream().map(TagNames::key).collect(Collectors.toSet());
    return name -> keys.contains(TagNames.key(name));
  }
}
