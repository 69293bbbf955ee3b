package dev.folktag.eval.promotion;

import java.util.List;
import java.util.Optional;

/**
 * The outcome of a {@link PromotionCheck}.
 *
 * @param documents how many tagged documents the models were measured on
 * @param candidate the new model's figures
 * @param current those of the model in use, unless there is none
 * @param reasons every reason to refuse the new model, in words
 */
public record Verdict(
    int documents, Standing candidate, Optional<Standing> current, List<String> reasons) {
  /** Copies the list. */
  public Verdict {
    reasons = List.copyOf(reasons);
  }

  /** Returns whether the new model may be put to use. */
  public boolean accepted() {
    return reasons.isEmpty();
  }
}
