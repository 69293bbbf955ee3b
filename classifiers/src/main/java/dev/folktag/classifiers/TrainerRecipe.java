package dev.folktag.classifiers;

import java.io.Serializable;

/**
 * Builds the same trainer on the driver and on every executor of a cluster. A trainer cannot travel
 * itself, since it holds learners, extractors and threads.
 *
 * <pre>{@code
 * TrainerRecipe german = () -> Folktag.trainer().language("de").build();
 * }</pre>
 */
@FunctionalInterface
public interface TrainerRecipe extends Serializable {
  /** Builds the trainer. It is called for each task. */
  FolktagTrainer trainer();
}
