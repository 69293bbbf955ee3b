package dev.folktag.eval.promotion;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Tagger;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a new model may replace the one in use. Each drop is a share, from 0 to 1, of the
 * current model's figure.
 *
 * <p>Check on documents that neither model trained on: a model that has seen them is flattered.
 *
 * @param maxQualityDrop how far micro-F1, P@1 or the precision of the chosen tags may fall
 * @param maxTagDrop how many of the current model's tags the new one may lack
 * @param maxDocumentDrop how far {@link Tagger#trainingDocuments} may fall, if both models give it
 * @param minDocuments how many check documents must have a tag that the current model knows
 * @param allowsWeakerPolicy whether the new model may be set to choose tags more freely, and its
 *     precision may fall
 */
public record PromotionCheck(
    double maxQualityDrop,
    double maxTagDrop,
    double maxDocumentDrop,
    int minDocuments,
    boolean allowsWeakerPolicy) {
  /** Checks that each limit is in range. */
  public PromotionCheck {
    requireShare("quality", maxQualityDrop);
    requireShare("tags", maxTagDrop);
    requireShare("documents", maxDocumentDrop);
    if (minDocuments < 1) {
      throw new IllegalArgumentException(
          "the least number of check documents must be 1 or more, not " + minDocuments);
    }
  }

  /** Creates a check that refuses a weaker policy. */
  public PromotionCheck(
      double maxQualityDrop, double maxTagDrop, double maxDocumentDrop, int minDocuments) {
    this(maxQualityDrop, maxTagDrop, maxDocumentDrop, minDocuments, false);
  }

  /** Allows drops of 5% in quality and tags and 10% in documents, and needs 100 check documents. */
  public static PromotionCheck defaults() {
    return new PromotionCheck(0.05, 0.05, 0.1, 100);
  }

  /** Returns this with another {@link #maxQualityDrop}. */
  public PromotionCheck withMaxQualityDrop(double share) {
    return new PromotionCheck(share, maxTagDrop, maxDocumentDrop, minDocuments, allowsWeakerPolicy);
  }

  /** Returns this with another {@link #maxTagDrop}. */
  public PromotionCheck withMaxTagDrop(double share) {
    return new PromotionCheck(
        maxQualityDrop, share, maxDocumentDrop, minDocuments, allowsWeakerPolicy);
  }

  /** Returns this with another {@link #maxDocumentDrop}. */
  public PromotionCheck withMaxDocumentDrop(double share) {
    return new PromotionCheck(maxQualityDrop, maxTagDrop, share, minDocuments, allowsWeakerPolicy);
  }

  /** Returns this with another {@link #minDocuments}. */
  public PromotionCheck withMinDocuments(int documents) {
    return new PromotionCheck(
        maxQualityDrop, maxTagDrop, maxDocumentDrop, documents, allowsWeakerPolicy);
  }

  /** Returns this with another {@link #allowsWeakerPolicy}. */
  public PromotionCheck withWeakerPolicy(boolean allowed) {
    return new PromotionCheck(maxQualityDrop, maxTagDrop, maxDocumentDrop, minDocuments, allowed);
  }

  /** Measures both models on a corpus's tagged documents, which are read once, into memory. */
  public Verdict judge(Tagger candidate, Tagger current, Corpus check) {
    return verdict(candidate, Optional.of(current), check);
  }

  /** Judges a model that replaces none: it must get some tag right, on enough documents. */
  public Verdict judgeFirst(Tagger candidate, Corpus check) {
    return verdict(candidate, Optional.empty(), check);
  }

  private Verdict verdict(Tagger candidate, Optional<Tagger> current, Corpus check) {
    // A recent document without tags is more likely waiting for them than in need of none.
    List<Document> documents = check.filter(document -> !document.tags().isEmpty()).toList();
    Corpus tagged = Corpus.of(documents);
    Standing after = Standing.of(candidate, tagged);
    Optional<Standing> before = current.map(tagger -> Standing.of(tagger, tagged));

    Objections objections = new Objections(this);
    objections.checkEvidence(documents, current.orElse(candidate));
    objections.checkAnyRight(after, documents.size());
    before.ifPresent(standing -> objections.checkFalls(standing, after));
    current.ifPresent(tagger -> objections.checkTags(tagger, candidate));
    if (!allowsWeakerPolicy) {
      before.ifPresent(standing -> objections.checkPrecision(standing.chosen(), after.chosen()));
      current.ifPresent(tagger -> objections.checkPolicy(tagger, candidate));
    }
    return new Verdict(documents.size(), after, before, objections.reasons());
  }

  private static void requireShare(String what, double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new IllegalArgumentException(
          "the greatest drop in " + what + " must be from 0 to 1, not " + share);
    }
  }
}
