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
  WIRANTONO;

  void applyTo(FolktagTrainer.Builder trainer) {
    trainer
        .forText(
            TextFeatures.builder().titleWords(false).wordPairs(false).urlTokens(false),
            Weighting.plainTfIdf())
        .minDocumentFrequency(3)
        .featuresPerClassifier(1000)
        .hierarchy(HierarchyMethod.wirantono())
        .learner(Learner.tribuoHingeSvm(1))
        .scoring(Scoring.BOOLEAN);
  }
}
