package dev.folktag.classifiers.tree;

import dev.folktag.core.FolktagException;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The weights of many classifiers, listed by feature, so that a word is looked up once for all of
 * them. A posting is one int: the classifier's number in 20 bits above a signed 12-bit multiple of
 * that classifier's unit.
 *
 * @param starts where each feature's postings start, and last where they end
 */
public record WeightIndex(int[] starts, int[] postings, float[] units) {
  private static final int WEIGHT_BITS = 12;
  private static final int CLASSIFIER_BITS = Integer.SIZE - WEIGHT_BITS;
  static final int LARGEST_MULTIPLE = (1 << (WEIGHT_BITS - 1)) - 1;

  static void requireRoomFor(int classifiers) {
    if (classifiers > 1 << CLASSIFIER_BITS) {
      throw new FolktagException(
          "a model holds at most "
              + (1 << CLASSIFIER_BITS)
              + " tags and groups, not "
              + classifiers);
    }
  }

  static WeightIndex of(List<PackedWeights> classifiers, int features) {
    requireRoomFor(classifiers.size());
    int[] starts = new int[classifiers.isEmpty() ? 1 : features + 1];
    for (PackedWeights weights : classifiers) {
      Workers.checkInterrupted();

      count(weights.features(), starts);
    }
    for (int feature = 1; feature < starts.length; feature++) {
      starts[feature] = Math.addExact(starts[feature], starts[feature - 1]);
    }
    int[] postings = new int[starts[starts.length - 1]];
    float[] units = new float[classifiers.size()];
    // Filling each list from its end leaves it ascending, and leaves starts at the lists' starts.
    for (int classifier = units.length - 1; classifier >= 0; classifier--) {
      Workers.checkInterrupted();

      units[classifier] = classifiers.get(classifier).unit();
      place(classifiers.get(classifier), classifier, starts, postings);
    }
    return new WeightIndex(starts, postings, units);
  }

  private static void count(int[] features, int[] counts) {
    for (int feature : features) {
      counts[feature]++;
    }
  }

  private static void place(PackedWeights weights, int classifier, int[] ends, int[] postings) {
    int[] features = weights.features();
    for (int i = 0; i < features.length; i++) {
      int multiple = weights.multiples()[i] & ((1 << WEIGHT_BITS) - 1);
      postings[--ends[features[i]]] = classifier << WEIGHT_BITS | multiple;
    }
  }

  int classifierCount() {
    return units.length;
  }

  int featureCount() {
    return starts.length - 1;
  }

  int start(int feature) {
    return starts[feature];
  }

  int end(int feature) {
    return starts[feature + 1];
  }

  int classifier(int position) {
    return postings[position] >>> WEIGHT_BITS;
  }

  /** Returns one classifier's weight for a feature. */
  float weight(int feature, int classifier) {
    int low = start(feature);
    for (int high = end(feature); low < high; ) {
      int middle = (low + high) >>> 1;
      if (classifier(middle) < classifier) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    boolean listed = low < end(feature) && classifier(low) == classifier;
    return listed ? multiple(postings[low]) * units[classifier] : 0;
  }

  private static int multiple(int posting) {
    return posting << CLASSIFIER_BITS >> CLASSIFIER_BITS;
  }

  int multipleAt(int position) {
    return multiple(postings[position]);
  }

  /** Reads a posting only to bring it into the cache. The position may be the end. */
  int peek(int position) {
    return position < postings.length ? postings[position] : 0;
  }

  /** Adds value × multiple to the sum of each classifier that has a posting in this range. */
  void add(int from, int to, float value, float[] sums) {
    for (int position = from; position < to; position++) {
      int posting = postings[position];
      sums[posting >>> WEIGHT_BITS] += value * multiple(posting);
    }
  }

  /** Zeroes the sum of each classifier that has a weight for a feature. */
  void clear(int feature, float[] sums) {
    for (int position = start(feature), end = end(feature); position < end; position++) {
      sums[classifier(position)] = 0;
    }
  }

  /** Returns the weight that a multiple of 1 stands for in a classifier. */
  float unit(int classifier) {
    return units[classifier];
  }

  /** Returns each classifier's weights, as {@link #of} takes them. */
  List<PackedWeights> byClassifier() {
    int[] sizes = new int[units.length];
    IntStream.range(0, postings.length).forEach(at -> sizes[classifier(at)]++);
    List<PackedWeights> all =
        IntStream.range(0, units.length)
            .mapToObj(c -> new PackedWeights(new int[sizes[c]], new short[sizes[c]], units[c]))
            .toList();
    for (int feature = 0; feature < featureCount(); feature++) {
      for (int at = start(feature); at < end(feature); at++) {
        int slot = --sizes[classifier(at)];
        all.get(classifier(at)).features()[slot] = feature;
        all.get(classifier(at)).multiples()[slot] = (short) multipleAt(at);
      }
    }
    return all;
  }

  /** Returns whether a feature's postings lie within the array, and name classifiers in order. */
  public boolean isSound(int feature) {
    if (start(feature) < 0 || start(feature) > end(feature) || end(feature) > postings.length) {
      return false;
    }
    int last = -1;
    for (int position = start(feature), end = end(feature); position < end; position++) {
      if (classifier(position) <= last) {
        return false;
      }
      last = classifier(position);
    }
    return last < units.length;
  }
}
