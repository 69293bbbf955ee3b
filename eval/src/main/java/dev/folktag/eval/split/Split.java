package dev.folktag.eval.split;

import dev.folktag.core.Corpus;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.Tagger;
import dev.folktag.core.Trainer;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.Propensities;

/**
 * Documents to learn from, and others to be tested on. A trainer that is handed only the first
 * takes its vocabulary, features and hierarchy from them alone.
 *
 * @param train the documents to learn from
 * @param test the documents to be tested on
 */
public record Split(Corpus train, Corpus test) {
  /** Trains on one side and evaluates on the other, with propensities from the training side. */
  public Evaluation evaluate(Trainer trainer) {
    Corpus steady = train.steady();
    return evaluate(trainer.train(steady), steady);
  }

  Evaluation evaluate(Tagger tagger, Corpus learned) {
    return Evaluation.of(
        tagger, test, Propensities.of(learned, tagger::tagKey), ProgressListener.NONE);
  }
}
