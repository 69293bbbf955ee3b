package dev.folktag.tribuo;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.core.names.TagNames;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tribuo.Dataset;
import org.tribuo.Example;
import org.tribuo.Feature;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.OutputInfo;
import org.tribuo.multilabel.MultiLabel;

/** Tribuo's examples as documents, whose vectors are indexed by the ids of a feature map. */
final class Examples {
  private Examples() {}

  /** Returns a view of the examples that have any weight. A document's id is its row. */
  static Corpus corpus(Dataset<MultiLabel> dataset, ImmutableFeatureMap features) {
    return () ->
        IntStream.range(0, dataset.size())
            .filter(row -> dataset.getExample(row).getWeight() != 0)
            .mapToObj(
                row -> {
                  Example<MultiLabel> example = dataset.getExample(row);
                  return untagged(example, features).toBuilder()
                      .id(Integer.toString(row))
                      .tags(example.getOutput().getNameSet().stream().sorted().toList())
                      .weight(example.getWeight())
                      .build();
                });
  }

  /** A name that the map lacks gets a spare index, since unknown features lower confidence. */
  static Document untagged(Example<MultiLabel> example, ImmutableFeatureMap features) {
    Map<Integer, Double> entries = new TreeMap<>();
    int spare = features.size();
    for (Feature feature : example) {
      int id = features.getID(feature.getName());
      entries.merge(id < 0 ? spare++ : id, feature.getValue(), Double::sum);
    }
    int[] indices = new int[entries.size()];
    float[] values = new float[indices.length];
    int size = 0;
    for (Map.Entry<Integer, Double> entry : entries.entrySet()) {
      indices[size] = entry.getKey();
      values[size++] = entry.getValue().floatValue();
    }
    return Document.builder("").vector(SparseVector.of(indices, values)).build();
  }

  /** Returns each label under its tag, which is the label trimmed and in NFC. */
  static Map<String, String> labelsByTag(OutputInfo<MultiLabel> outputs) {
    Map<String, String> labels = new HashMap<>();
    for (MultiLabel output : outputs.getDomain()) {
      for (String label : output.getNameSet()) {
        String tag = TagNames.clean(label);
        if (tag.isEmpty() || labels.put(tag, label) != null) {
          throw new FolktagException(
              "the label \""
                  + label
                  + "\" is blank, or differs from another only in padding or Unicode form");
        }
      }
    }
    return labels;
  }
}
