package dev.folktag.eval.promotion;

import dev.folktag.core.Corpus;
import dev.folktag.core.Tagger;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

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

  /**
   * The figures by which a model is judged.
   *
   * @param microF1 over every true tag, known to the model or not, so that losing tags is no gain
   * @param precisionAtOne the share of documents whose best tag was true
   * @param chosen how many of the tags that it chose were right and wrong
   * @param tags how many tags it can give
   * @param trainingDocuments how many documents it learned from, if it says
   */
  public record Standing(
      double microF1,
      double precisionAtOne,
      Confusion chosen,
      int tags,
      OptionalInt trainingDocuments) {
    static Standing of(Tagger tagger, Corpus documents) {
      Evaluation evaluation = Evaluation.of(tagger, documents);
      return new Standing(
          evaluation.includingUnknown().micro().f1(),
          evaluation.ranking().precisionAt(1),
          evaluation.includingUnknown().total(),
          tagger.tags().size(),
          tagger.trainingDocuments());
    }
  }
}
