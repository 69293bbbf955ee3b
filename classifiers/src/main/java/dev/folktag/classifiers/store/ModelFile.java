package dev.folktag.classifiers.store;

import dev.folktag.classifiers.model.Forecast;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.Outcomes;
import dev.folktag.classifiers.model.Provenance;
import dev.folktag.classifiers.model.SelectionRule;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.core.FeatureExtractor;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes and reads a whole model, section by section. docs/model-file.md has the layout. */
public final class ModelFile {
  private static final int ID_BYTES = 8;

  private ModelFile() {}

  /** What the start of a file says. */
  public record Header(String id, Provenance provenance) {}

  /** A model, and the id that its file gives it. */
  public record Loaded(String id, Model model) {}

  /** Returns a fingerprint of all that decides a model's answers. */
  public static String id(Model model) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      SectionWriter out =
          new SectionWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      writeContent(model, out);
      out.finish();
      return HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES);
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256, and a null stream cannot fail", e);
    }
  }

  public static void write(String id, Model model, OutputStream stream) throws IOException {
    SectionWriter out = new SectionWriter(stream);
    out.section("NAME").writeString(id);
    write(model.provenance(), out);
    writeContent(model, out);
    SettingsSection.write(model.settings(), out);
    out.finish();
  }

  public static Header readHeader(SectionReader in) throws IOException {
    String id = in.section("NAME").readString();
    String version = in.section("INFO").readString();
    Map<String, String> settings = new LinkedHashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      settings.put(in.readString(), in.readString());
    }
    return new Header(
        id,
        new Provenance(
            version,
            settings,
            in.readCount(),
            in.readCount(),
            in.readCount(),
            in.readCount(),
            in.readDouble(),
            in.readDouble(),
            in.readDouble()));
  }

  /** Reads a model of any format, whose extractor is Folktag's own or one of those given. */
  public static Loaded read(SectionReader in, List<FeatureExtractor> extractors)
      throws IOException {
    Header header = readHeader(in);
    boolean exact = in.section("LAYR").readCount() > 0;
    List<Layer> layers = new ArrayList<>();
    List<Forecast> forecasts = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      FeatureExtractor shared = layers.isEmpty() ? null : layers.get(0).features().extractor();
      layers.add(LayerSections.read(in, LayerSections.readFeatures(in, extractors, shared)));
      if (in.version() == 1) {
        forecasts.add(new Forecast(readOutcomes(in.section("HELD")), List.of()));
      }
    }
    TagDirectory tags = new TagDirectory(layers, exact);
    SectionReader.require(!tags.names().isEmpty(), "it has no tags");
    Set<String> keys = new HashSet<>(Set.of(""));
    SectionReader.require(
        tags.names().stream().map(tags::key).allMatch(keys::add), "a tag is blank or listed twice");
    Forecast forecast = in.version() == 1 ? forecasts.get(0) : readForecast(in);
    SelectionRule selection = readSelection(in);
    int maxCharacters = in.readCount();
    SectionReader.require(maxCharacters > 0, "it reads no characters");
    Settings settings =
        in.version() == 1
            ? Format1.settings(header.provenance, layers.get(0))
            : SettingsSection.read(in);
    in.section(Frames.END); // Checks the rest of the file, and reads nothing after it.
    Provenance made = header.provenance;
    return new Loaded(
        header.id,
        new Model(List.copyOf(layers), tags, forecast, selection, maxCharacters, settings, made));
  }

  private static void write(Provenance made, SectionWriter out) throws IOException {
    out.section("INFO").writeString(made.libraryVersion());
    out.writeCount(made.settings().size());
    for (Map.Entry<String, String> setting : made.settings().entrySet()) {
      out.writeString(setting.getKey());
      out.writeString(setting.getValue());
    }
    for (int count : new int[] {made.documents(), made.tags(), made.features(), made.heldOut()}) {
      out.writeCount(count);
    }
    for (double share : new double[] {made.precisionAtOne(), made.precision(), made.recall()}) {
      out.writeDouble(share);
    }
  }

  private static void writeContent(Model model, SectionWriter out) throws IOException {
    out.section("LAYR").writeCount(model.tags().exact() ? 1 : 0);
    out.writeCount(model.layers().size());
    for (Layer layer : model.layers()) {
      LayerSections.write(layer, out);
    }
    write(model.forecast().overall(), out.section("HELD"));
    out.writeCount(model.forecast().others().size());
    for (Outcomes view : model.forecast().others()) {
      write(view, out);
    }
    SelectionRule selection = model.selection();
    out.section("PLCY").writeString(selection.goal().name());
    out.writeDouble(selection.level());
    out.writeCount(selection.most());
    out.writeCount(selection.thresholds().size());
    for (Map.Entry<String, Double> threshold : selection.thresholds().entrySet()) {
      out.writeString(threshold.getKey());
      out.writeDouble(threshold.getValue());
    }
    out.writeCount(model.maxCharacters());
  }

  private static SelectionRule readSelection(SectionReader in) throws IOException {
    SelectionRule rule =
        new SelectionRule(
            in.section("PLCY").readConstant(SelectionRule.Goal.values()),
            in.readFraction("its policy's level"),
            in.readCount(),
            new TreeMap<>());
    for (int left = in.readCount(); left > 0; left--) {
      rule.thresholds().put(in.readString(), in.readFraction("a threshold of its policy"));
    }
    return rule;
  }

  private static void write(Outcomes outcomes, SectionWriter out) throws IOException {
    out.writeFloats(outcomes.given());
    out.writeFloats(outcomes.right());
    out.writeDouble(outcomes.tags());
  }

  private static Forecast readForecast(SectionReader in) throws IOException {
    Forecast forecast = new Forecast(readOutcomes(in.section("HELD")), new ArrayList<>());
    for (int left = in.readCount(); left > 0; left--) {
      forecast.others().add(readOutcomes(in));
    }
    return forecast;
  }

  private static Outcomes readOutcomes(SectionReader in) throws IOException {
    float[] given = in.readFloats();
    float[] right = in.readFloats();
    double tags = in.readDouble();
    SectionReader.require(
        given.length == Outcomes.STEPS
            && right.length == Outcomes.STEPS
            && tags >= 0
            && IntStream.range(0, Outcomes.STEPS)
                .allMatch(i -> right[i] >= 0 && right[i] <= given[i]),
        "its outcomes do not add up");
    return new Outcomes(given, right, tags);
  }
}
