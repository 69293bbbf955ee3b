package dev.folktag.classifiers.store;

import dev.folktag.classifiers.math.Lanes;
import dev.folktag.classifiers.model.Calibrator;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Familiarity;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Network;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Writes and reads how a layer makes probabilities: its signals, constants and calibrators. */
final class ScoringSections {
  private ScoringSections() {}

  static void write(Layer layer, SectionWriter out) throws IOException {
    out.section("SCOR").writeString(layer.scoring().name());
    out.writeStrings(layer.signals());
    out.writeCount(Constant.values().length);
    for (Constant constant : Constant.values()) {
      out.writeString(constant.name());
      out.writeDouble(layer.constants().get(constant));
    }
    // Tags that were learned together are consecutive, and their calibrator is written once.
    List<Calibrator> all = layer.calibrators();
    out.section("PROB");
    for (int from = 0, to = 0; from < all.size(); from = to) {
      Calibrator calibrator = all.get(from);
      while (to < all.size() && all.get(to).equals(calibrator)) {
        to++;
      }
      out.writeCount(to - from);
      Network n = calibrator.network();
      for (float[] part :
          List.of(n.rule(), n.lows(), n.highs(), n.means(), n.scales(), n.hidden(), n.output())) {
        out.writeFloats(part);
      }
      out.writeDouble(calibrator.sureFrom());
      out.writeDouble(calibrator.familiarity().usual());
      out.writeDouble(calibrator.familiarity().most());
    }
  }

  /** A constant that a file lacks is newer than the file, whose signals therefore never read it. */
  static Constant.Values readConstants(SectionReader in) throws IOException {
    Constant.Values constants = Constant.Values.today();
    if (in.version() == 1) {
      constants.all().putAll(Format1.CONSTANTS);
      return constants;
    }
    for (int left = in.readCount(); left > 0; left--) {
      Constant constant = in.readConstant(Constant.values());
      double value = in.readDouble();
      SectionReader.require(
          constant.admits(value), "its constant " + constant + " is out of range");
      constants.all().put(constant, value);
    }
    return constants;
  }

  /** Returns each tag's calibrator. */
  static List<Calibrator> readCalibrators(SectionReader in, int tags) throws IOException {
    List<Calibrator> all = new ArrayList<>();
    for (in.section("PROB"); all.size() < tags; ) {
      int count = in.version() == 1 ? tags : in.readCount();
      Network n =
          new Network(
              in.version() == 1 ? Format1.rule() : in.readFloats(),
              in.readFloats(),
              in.readFloats(),
              in.readFloats(),
              in.readFloats(),
              in.readFloats(),
              in.readFloats());
      int width = n.scales().length;
      SectionReader.require(
          count <= tags - all.size()
              && width >= 2
              && n.rule().length == 3
              && Stream.of(n.lows(), n.highs(), n.means()).allMatch(part -> part.length == width)
              && n.hidden().length == (width + 1L) * Lanes.COUNT
              && n.output().length == Lanes.COUNT + 1,
          "its calibrator has the wrong shape");
      double sureFrom = in.readDouble();
      SectionReader.require(
          sureFrom >= Calibrator.SURE && sureFrom < 1, "its calibrator is out of range");
      all.addAll(
          Collections.nCopies(
              count,
              new Calibrator(n, sureFrom, new Familiarity(in.readDouble(), in.readDouble()))));
    }
    return all;
  }
}
