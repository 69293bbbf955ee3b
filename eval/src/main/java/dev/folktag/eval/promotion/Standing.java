package dev.folktag.eval.promotion;

import dev.folktag.core.Corpus;
import dev.folktag.core.Tagger;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import java.util.OptionalInt;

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
