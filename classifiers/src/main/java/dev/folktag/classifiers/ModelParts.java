package dev.folktag.classifiers;

import dev.folktag.classifiers.calibrate.Calibration;
import dev.folktag.classifiers.calibrate.Outcomes;
import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.rank.Calibrator;
import dev.folktag.classifiers.rank.FirstStage;
import dev.folktag.core.FeatureExtractor;
import java.io.IOException;
import java.util.List;

/** What training learned, in the order in which a document meets it. */
record ModelParts(FeatureSpace features, FirstStage stage, Calibration calibration) {
  void write(SectionWriter out) throws IOException {
    features.write(out);
    stage.write(out);
    calibration.calibrator().write(out);
    calibration.outcomes().write(out);
  }

  static ModelParts read(SectionReader in, List<FeatureExtractor> extractors) throws IOException {
    FeatureSpace features = FeatureSpace.read(in, extractors);
    FirstStage stage = FirstStage.read(in, features.vocabulary().size());
    return new ModelParts(features, stage, new Calibration(Calibrator.read(in), Outcomes.read(in)));
  }
}
