package dev.folktag.benchmarks;

import static java.util.stream.Collectors.toSet;
import static org.tribuo.classification.liblinear.LinearClassificationType.LinearType.L2R_L2LOSS_SVC_DUAL;

import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.core.support.Workers;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.impl.ArrayExample;
import org.tribuo.multilabel.MultiLabel;
import org.tribuo.multilabel.MultiLabelFactory;
import org.tribuo.multilabel.baseline.IndependentMultiLabelTrainer;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/**
 * Tribuo's multi-label wrapper around its linear SVM as a contestant. It learns on one thread,
 * having no way to use more, and is so slow that it learns once and tags only a sample.
 */
public final class TribuoRun {
  private static final int SAMPLE = 200;

  private TribuoRun() {}

  /** Takes a data folder of vectors. */
  public static void main(String[] args) throws Exception {
    DataFolder data = DataFolder.of(args[0]);
    MultiLabelFactory labels = new MultiLabelFactory();
    MutableDataset<MultiLabel> train =
        new MutableDataset<>(
            new SimpleDataSourceProvenance(args[0], OffsetDateTime.now(ZoneOffset.UTC), labels),
            labels);
    data.train().filter(TribuoRun::hasFeatures).forEach(document -> train.add(example(document)));
    LinearClassificationType svm = new LinearClassificationType(L2R_L2LOSS_SVC_DUAL);
    long start = System.nanoTime();
    Model<MultiLabel> model =
        new IndependentMultiLabelTrainer(new LibLinearClassificationTrainer(svm, 1, 1000, 0.1))
            .train(train);
    double learning = Timing.since(start);
    RoundFigures.print("learn-seconds-cold", learning);
    RoundFigures.print("learn-seconds-warm", learning);

    List<Document> test = data.test().filter(TribuoRun::hasFeatures).toList();
    List<Example<MultiLabel>> sample =
        IntStream.range(0, SAMPLE)
            .mapToObj(i -> example(test.get((int) ((long) i * test.size() / SAMPLE))))
            .toList();
    Workers workers = Workers.all().withThreads(Timing.THREADS);
    double seconds =
        Timing.warm(
            () ->
                Timing.once(
                    () -> workers.mapRanges(SAMPLE, 1, (i, end) -> topFive(model, sample.get(i)))));
    RoundFigures.print("top5-microseconds", 1e6 * seconds / SAMPLE);
  }

  private static List<MultiLabel> topFive(Model<MultiLabel> model, Example<MultiLabel> example) {
    return model.predict(example).getOutputScores().values().stream()
        .sorted(Comparator.comparingDouble(TribuoRun::score).reversed())
        .limit(5)
        .toList();
  }

  private static double score(MultiLabel single) {
    return single.getLabelSet().iterator().next().getScore();
  }

  /** Tribuo refuses an example without any. */
  private static boolean hasFeatures(Document document) {
    return DataFolder.vector(document).size() > 0;
  }

  private static Example<MultiLabel> example(Document document) {
    SparseVector vector = DataFolder.vector(document);
    return new ArrayExample<>(
        new MultiLabel(document.tags().stream().map(Label::new).collect(toSet())),
        IntStream.range(0, vector.size())
            .mapToObj(i -> "" + vector.index(i))
            .toArray(String[]::new),
        IntStream.range(0, vector.size()).mapToDouble(vector::value).toArray());
  }
}
