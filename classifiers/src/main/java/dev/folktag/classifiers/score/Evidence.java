package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.Layer;
import java.util.Arrays;
import java.util.List;

/** What a layer's signals say of one document: a row of numbers for each candidate. */
final class Evidence {
  final int width;
  final List<Signal> signals;
  private float[] rows = new float[0];
  private int firstColumn;

  Evidence(Layer layer) {
    signals = Signals.of(layer);
    width = signals.stream().mapToInt(Signal::width).sum();
  }

  /** Returns the rows, one after another, in an array that the next call reuses. */
  float[] gather(Candidates candidates) {
    int size = candidates.size() * width;
    if (rows.length < size) {
      rows = new float[2 * size];
    }
    Arrays.fill(rows, 0, size, 0);
    firstColumn = 0;
    for (int i = 0; size > 0 && i < signals.size(); i++) {
      signals.get(i).measure(candidates, this);
      firstColumn += signals.get(i).width();
    }
    return rows;
  }

  /** Sets one of the calling signal's numbers, counted from 0, for the candidate at a place. */
  void set(int place, int number, float value) {
    rows[place * width + firstColumn + number] = value;
  }
}
