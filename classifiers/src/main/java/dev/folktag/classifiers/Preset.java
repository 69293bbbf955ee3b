package dev.folktag.classifiers;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.features.Weighting;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.text.TextFeatures;

/** A published method, as options of the trainer. Options set afterwards override it. */
public enum Preset {
  /**
   * Wirantono (2009): stems and links' URL tokens in at least 3 documents; the best 1,000 for each
   * classifier; Tribuo's hinge-loss SVM under two levels of Dice clusters; Boolean scoring, with
   * each classifier deciding at its own boundary.
   */
  WIRANTONO,

  /**
   * Ohkura et al. (2006): words, dates and times; for each tag Tribuo's SVM on a balanced sample,
   * with Platt scaling; tags at 90% or more. Unlike the paper, it fits the sigmoid at the real
   * class ratio, without which 90% means far less; {@link #OHKURA_BALANCED} does not.
   */
  OHKURA,

  /** {@link #OHKURA} with the sigmoid fitted to the balanced sample, just as in the paper. */
  OHKURA_BALANCED;

  FolktagTrainer.Builder applyTo(FolktagTrainer.Builder trainer) {
    TextFeatures.Builder words =
        TextFeatures.builder().titleWords(false).wordPairs(false).urlTokens(false);
    // An earlier model's would make it another method.
    trainer.forget(Setting.WEIGHTING, Setting.FEATURES_PER_CLASSIFIER);
    return switch (this) {
      case WIRANTONO ->
          trainer
              .forText(words, Weighting.plainTfIdf())
              .minDocumentFrequency(3)
              .featuresPerClassifier(1000)
              .hierarchy(HierarchyMethod.wirantono())
              .learner(Learner.tribuoHingeSvm(1))
              .scoring(Scoring.BOOLEAN);
      case OHKURA, OHKURA_BALANCED ->
          trainer
              .forText(words.linkTokens(false).dates(true), Weighting.tfIdf())
              .hierarchy(HierarchyMethod.flat())
              .learner(Learner.tribuoHingeSvm(1).onBalancedSamples(this == OHKURA))
              .scoring(Scoring.BOOLEAN)
              .policy(Policy.minProbability(0.9));
    };
  }
}
