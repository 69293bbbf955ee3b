package dev.folktag.eval.promotion;

import static java.util.stream.Collectors.toSet;

import dev.folktag.core.Document;
import dev.folktag.core.Tagger;
import dev.folktag.eval.Confusion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Gathers the reasons to refuse a model. */
final class Objections {
  private static final int TAGS_NAMED = 5;
  // So that a fall of exactly the limit passes, however it was rounded.
  private static final double SLACK = 1e-12;

  /** Standard errors that chance seldom reaches. */
  private static final double BEYOND_CHANCE = 2;

  private final PromotionCheck limits;
  private final List<String> reasons = new ArrayList<>();

  Objections(PromotionCheck limits) {
    this.limits = limits;
  }

  /** A document with none of the reference's tags cannot show that a model is worse than it. */
  void checkEvidence(List<Document> documents, Tagger reference) {
    Predicate<String> known = among(reference.tags(), reference);
    long telling = documents.stream().filter(d -> d.tags().stream().anyMatch(known)).count();
    if (telling < limits.minDocuments()) {
      reasons.add(
          String.format(
              Locale.ROOT,
              "the check corpus has too few documents with a known tag: %,d, of at least %,d",
              telling,
              limits.minDocuments()));
    }
  }

  /** Nothing falls from zero, so a limit on falls alone would let this through. */
  void checkAnyRight(Standing candidate, int documents) {
    if (documents > 0 && candidate.microF1() == 0) {
      reasons.add("the new model chose no true tag in the check corpus");
    }
  }

  void checkFalls(Standing before, Standing after) {
    checkQuality("micro-F1", before.microF1(), after.microF1());
    checkQuality("P@1", before.precisionAtOne(), after.precisionAtOne());
    if (before.trainingDocuments().isPresent() && after.trainingDocuments().isPresent()) {
      int from = before.trainingDocuments().getAsInt();
      int to = after.trainingDocuments().getAsInt();
      checkFall(
          String.format(Locale.ROOT, "training documents fell from %,d to %,d", from, to),
          from,
          to,
          limits.maxDocumentDrop());
    }
  }

  /** Goes by name, not by count, so that new tags cannot hide lost ones. */
  void checkTags(Tagger current, Tagger candidate) {
    List<String> lost =
        current.tags().stream().filter(among(candidate.tags(), current).negate()).toList();
    int all = current.tags().size();
    checkFall(
        String.format(
            Locale.ROOT, "the new model lacks %,d of %,d tags (%s)", lost.size(), all, some(lost)),
        all,
        all - lost.size(),
        limits.maxTagDrop());
  }

  /** F1 hides a trade of precision for recall. A strict model may choose too few tags to tell. */
  void checkPrecision(Confusion before, Confusion after) {
    double pooled = before.plus(after).precision();
    double error = Math.sqrt(pooled * (1 - pooled) * (1.0 / before.given() + 1.0 / after.given()));
    if (before.precision() - after.precision() > BEYOND_CHANCE * error) {
      checkQuality("precision", before.precision(), after.precision());
    }
  }

  /** What the owner asked of the current model holds however well the check corpus goes. */
  void checkPolicy(Tagger current, Tagger candidate) {
    double target = current.precisionTarget().orElse(0);
    // Tags that are each so probable are that precise together.
    double leastProbability =
        candidate.tags().stream()
            .mapToDouble(tag -> candidate.fixedThreshold(tag).orElse(0))
            .min()
            .orElse(0);
    if (Math.max(candidate.precisionTarget().orElse(0), leastProbability) < target) {
      reasons.add(
          String.format(
              Locale.ROOT,
              "the new model's policy drops the precision target of %.1f%%",
              100 * target));
    }
    List<String> lowered =
        current.tags().stream()
            .filter(
                tag -> candidate.threshold(tag).orElse(1) < current.fixedThreshold(tag).orElse(0))
            .toList();
    if (!lowered.isEmpty()) {
      reasons.add("the new model's policy lowers the threshold that was set for " + some(lowered));
    }
    if (candidate.maxTags() > current.maxTags()) {
      reasons.add(
          "the new model's policy drops the limit of "
              + current.maxTags()
              + " on a document's tags");
    }
  }

  List<String> reasons() {
    return reasons;
  }

  private void checkQuality(String figure, double from, double to) {
    checkFall(
        String.format(Locale.ROOT, "%s fell from %.2f%% to %.2f%%", figure, 100 * from, 100 * to),
        from,
        to,
        limits.maxQualityDrop());
  }

  private void checkFall(String what, double from, double to, double limit) {
    if (to < from * (1 - limit - SLACK)) {
      reasons.add(
          String.format(
              Locale.ROOT,
              "%s: a drop of %.1f%%, over the limit of %.1f%%",
              what,
              100 * (1 - to / from),
              100 * limit));
    }
  }

  private static String some(List<String> tags) {
    return String.join(", ", tags.subList(0, Math.min(TAGS_NAMED, tags.size())))
        + (tags.size() > TAGS_NAMED ? ", ..." : "");
  }

  private static Predicate<String> among(List<String> tags, Tagger speller) {
    Set<String> keys = tags.stream().map(speller::tagKey).collect(toSet());
    return tag -> keys.contains(speller.tagKey(tag));
  }
}
