package dev.folktag.classifiers;

import dev.folktag.classifiers.calibrate.Calibration;
import dev.folktag.classifiers.calibrate.Forecast;
import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.rank.CalibratedRanker;
import dev.folktag.classifiers.rank.Calibrator;
import dev.folktag.classifiers.rank.FirstStage;
import dev.folktag.classifiers.rank.PathRanker;
import dev.folktag.classifiers.rank.Ranker;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** What training learned, in the order in which a document meets it. */
record ModelParts(
    FeatureSpace features, FirstStage stage, Scoring scoring, Calibration calibration) {
  /** Returns the tags' names by number; a retired tag's is empty. */
  List<String> tags() {
    return stage.tree().tags();
  }

  ModelParts without(Set<String> retired) {
    return new ModelParts(features, stage.without(retired), scoring, calibration);
  }

  Ranker newRanker() {
    return switch (scoring) {
      case CALIBRATED -> new CalibratedRanker(stage, calibration.calibrator());
      case BOOLEAN -> new PathRanker(stage, Math::min);
      case MULTIPLICATIVE -> new PathRanker(stage, (above, answer) -> above * answer);
    };
  }

  /** Returns the threshold of the best-F1 policy. */
  double defaultThreshold() {
    return scoring == Scoring.CALIBRATED ? calibration.forecast().overall().bestF1Threshold() : 0.5;
  }

  void write(SectionWriter out) throws IOException {
    features.write(out);
    stage.write(out);
    out.section("SCOR");
    out.writeString(scoring.name());
    calibration.calibrator().write(out);
    calibration.forecast().write(out);
  }

  /** Reads what follows the features. */
  static ModelParts read(SectionReader in, FeatureSpace features) throws IOException {
    FirstStage stage = FirstStage.read(in, features.vocabulary().size());
    in.section("SCOR");
    Scoring scoring = in.readConstant(Scoring.values());
    return new ModelParts(
        features, stage, scoring, new Calibration(Calibrator.read(in), Forecast.read(in)));
  }
}
