package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.features.Extraction;
import dev.folktag.core.Document;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sketch;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/**
 * A document as numbers, fit to travel.
 *
 * @param fingerprint a hash of the whole document, which tells apart those that share an id
 */
record Row(
    long fingerprint,
    DocumentFacts facts,
    Sketch sketch,
    int[] tags,
    int[] features,
    float[] counts)
    implements Serializable {
  /** As on one machine, and then by content, since a cluster keeps no order. */
  static final Comparator<Row> ORDER =
      Comparator.comparing(Row::facts, DocumentFacts.ORDER).thenComparingLong(Row::fingerprint);

  private static final Sketch NO_SKETCH = new Sketch(0, new int[0]);

  static Row of(Document document, int[] tags, Extraction extraction) {
    DocumentFeatures counted = extraction.count(document).get(0);
    int[] features = new int[counted.row().size()];
    float[] counts = new float[features.length];
    for (int i = 0; i < features.length; i++) {
      features[i] = counted.row().feature(i);
      counts[i] = counted.row().value(i);
    }
    long fingerprint = fingerprintOf(document);
    DocumentFacts facts =
        DocumentFacts.of(
            document, counted.words(), extraction.squares(), (int) (fingerprint >>> 33));
    return new Row(fingerprint, facts, Sketch.of(document), tags, features, counts);
  }

  static long fingerprintOf(Document document) {
    long hash =
        Seeds.derive(Double.doubleToLongBits(document.weight()), document.date().hashCode());
    List<String> fields =
        List.of(
            document.id(),
            document.title(),
            document.text(),
            document.url(),
            document.author(),
            document.site(),
            document.vector().map(Object::toString).orElse(""));
    for (List<String> texts : List.of(fields, document.tags(), document.links())) {
      hash = Seeds.derive(hash, texts.size());
      for (String text : texts) {
        hash = Seeds.derive(hash, text);
      }
    }
    return hash;
  }

  /** Returns whether this row is in a sample of some share. It is in every larger one too. */
  boolean isSampled(double share) {
    return Seeds.fraction(fingerprint) < share;
  }

  Row withoutFeatures() {
    return new Row(fingerprint, facts, NO_SKETCH, tags, new int[0], new float[0]);
  }

  /** Returns this row with its final facts, after which its sketch is of no use. */
  Row with(DocumentFacts joined) {
    return new Row(fingerprint, joined, NO_SKETCH, tags, features, counts);
  }
}
