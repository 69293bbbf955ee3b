package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.core.Document;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sketch;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/**
 * A document as numbers; {@link RowFacts} explains most of them.
 *
 * @param fingerprint a hash of all of the document, which tells it from others with its id
 */
record Row(
    long fingerprint,
    long id,
    long source,
    int words,
    double weight,
    long recency,
    long firstSeen,
    int repeats,
    Sketch sketch,
    int[] tags,
    int[] features,
    float[] counts)
    implements Serializable {
  /** By key and recency, as on one machine, and then by content, since a cluster keeps no order. */
  static final Comparator<Row> ORDER =
      Comparator.comparingInt((Row row) -> RowFacts.keyOf(row.id))
          .thenComparingLong(Row::recency)
          .thenComparingLong(Row::fingerprint);

  private static final Sketch NO_SKETCH = new Sketch(0, new int[0]);

  static Row of(Document document, int[] tags, FeatureRow counted, int words, Sketch sketch) {
    int[] features = new int[counted.size()];
    float[] counts = new float[features.length];
    for (int i = 0; i < features.length; i++) {
      features[i] = counted.feature(i);
      counts[i] = counted.value(i);
    }
    long id = RowFacts.idOf(document);
    return new Row(
        fingerprintOf(document),
        id,
        RowFacts.sourceOf(document, id),
        words,
        document.weight(),
        RowFacts.recencyOf(document, RowFacts.keyOf(id)),
        0,
        1,
        sketch,
        tags,
        features,
        counts);
  }

  static long fingerprintOf(Document document) {
    long hash =
        Seeds.derive(Double.doubleToLongBits(document.weight()), RowFacts.recencyOf(document, 0));
    List<String> fields =
        List.of(
            document.id(),
            document.title(),
            document.text(),
            document.url(),
            document.author(),
            document.site());
    for (List<String> texts : List.of(fields, document.tags(), document.links())) {
      hash = Seeds.derive(hash, texts.size());
      for (String text : texts) {
        hash = Seeds.derive(hash, text);
      }
    }
    return document.vector().isEmpty()
        ? hash
        : Seeds.derive(hash, document.vector().get().toString());
  }

  /** Returns whether this row is in a sample of some share. It is in every larger one too. */
  boolean isSampled(double share) {
    return Seeds.fraction(fingerprint) < share;
  }

  Row withoutFeatures() {
    return new Row(
        fingerprint,
        id,
        source,
        words,
        weight,
        recency,
        firstSeen,
        repeats,
        sketch,
        tags,
        new int[0],
        new float[0]);
  }

  Row withFingerprintAsId() {
    return new Row(
        fingerprint,
        fingerprint,
        source,
        words,
        weight,
        recency,
        firstSeen,
        repeats,
        sketch,
        tags,
        features,
        counts);
  }

  /** Returns this row as one of so many repeats of another, which may be itself. */
  Row asCopyOf(Row oldest, int times) {
    return new Row(
        fingerprint,
        oldest.id,
        oldest.source,
        words,
        weight,
        recency,
        oldest.recency,
        times,
        NO_SKETCH,
        tags,
        features,
        counts);
  }
}
