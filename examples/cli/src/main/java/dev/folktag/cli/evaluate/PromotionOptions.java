package dev.folktag.cli.evaluate;

import dev.folktag.cli.io.UsageException;
import dev.folktag.eval.promotion.PromotionCheck;
import picocli.CommandLine.Option;

/** The limits that a new model must keep to. */
final class PromotionOptions {
  @Option(
      names = "--max-quality-drop",
      paramLabel = "SHARE",
      description =
          "The share of micro-F1, P@1 or precision that may be lost (default: ${DEFAULT-VALUE}).")
  private double quality = PromotionCheck.defaults().maxQualityDrop();

  @Option(
      names = "--max-tag-drop",
      paramLabel = "SHARE",
      description = "The share of tags that may be lost (default: ${DEFAULT-VALUE}).")
  private double tags = PromotionCheck.defaults().maxTagDrop();

  @Option(
      names = "--max-document-drop",
      paramLabel = "SHARE",
      description = "The share of training documents that may be lost (default: ${DEFAULT-VALUE}).")
  private double documents = PromotionCheck.defaults().maxDocumentDrop();

  @Option(
      names = "--min-documents",
      paramLabel = "N",
      description = "The fewest check documents to judge by (default: ${DEFAULT-VALUE}).")
  private int minDocuments = PromotionCheck.defaults().minDocuments();

  @Option(
      names = "--allow-weaker-policy",
      description = "Let NEW choose tags more freely, and its precision fall.")
  private boolean weakerPolicy;

  PromotionCheck check() {
    return UsageException.ifRefused(
        "", () -> new PromotionCheck(quality, tags, documents, minDocuments, weakerPolicy));
  }
}
