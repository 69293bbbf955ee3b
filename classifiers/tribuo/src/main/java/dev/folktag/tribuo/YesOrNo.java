package dev.folktag.tribuo;

import dev.folktag.classifiers.learn.Problem;
import dev.folktag.core.features.SparseMatrix;
import java.util.Arrays;
import org.tribuo.Dataset;
import org.tribuo.Example;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.impl.ArrayExample;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** One label of a problem as a Tribuo dataset, in which a feature's name is its column. */
final class YesOrNo {
  static final Label YES = new Label("yes");
  static final Label NO = new Label("no");

  /** Tribuo refuses an example with no feature, so an empty row has this one, at zero. */
  static final int NO_COLUMN = -1;

  private YesOrNo() {}

  static Dataset<Label> dataset(Problem problem, int[] positives) {
    LabelFactory labels = new LabelFactory();
    MutableDataset<Label> dataset =
        new MutableDataset<>(new SimpleDataSourceProvenance("Folktag", labels), labels);
    // LIBLINEAR ignores the weights of examples.
    for (int row : problem.rowsRepeatedByWeight()) {
      dataset.add(
          example(problem.rows(), row, Arrays.binarySearch(positives, row) >= 0 ? YES : NO));
    }
    return dataset;
  }

  static Example<Label> example(SparseMatrix rows, int row, Label label) {
    int start = rows.start(row);
    int size = rows.end(row) - start;
    if (size == 0) {
      return new ArrayExample<>(label, new String[] {Integer.toString(NO_COLUMN)}, new double[1]);
    }
    String[] names = new String[size];
    double[] values = new double[size];
    Arrays.setAll(names, i -> Integer.toString(rows.columns()[start + i]));
    Arrays.setAll(values, i -> rows.values()[start + i]);
    return new ArrayExample<>(label, names, values);
  }
}
