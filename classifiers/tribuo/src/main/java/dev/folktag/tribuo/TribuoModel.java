package dev.folktag.tribuo;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.BytesValue;
import com.oracle.labs.mlrg.olcut.util.Pair;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.WeightedWord;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.ScoredTag;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.tribuo.Example;
import org.tribuo.Excuse;
import org.tribuo.Feature;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.ImmutableOutputInfo;
import org.tribuo.Model;
import org.tribuo.Prediction;
import org.tribuo.classification.Label;
import org.tribuo.impl.ModelDataCarrier;
import org.tribuo.multilabel.MultiLabel;
import org.tribuo.protos.core.ModelDataProto;
import org.tribuo.protos.core.ModelProto;
import org.tribuo.provenance.ModelProvenance;

/**
 * A Folktag model as a Tribuo one, made by {@link TribuoTrainer}. Both of Tribuo's kinds of
 * serialization work, and hold Folktag's own model file.
 */
public final class TribuoModel extends Model<MultiLabel> {
  private static final long serialVersionUID = 1;
  private static final int PROTO_VERSION = 0;

  /** Each label, by its tag in the model. */
  private final Map<String, String> labelsByTag;

  private transient TagModel model;

  TribuoModel(
      String name,
      ModelProvenance provenance,
      ImmutableFeatureMap features,
      ImmutableOutputInfo<MultiLabel> outputs,
      TagModel model) {
    super(name, provenance, features, outputs, /* generatesProbabilities= */ true);
    this.model = model;
    labelsByTag = Examples.labelsByTag(outputs);
  }

  /** Returns the model inside. It reads vectors that are indexed by {@link #getFeatureIDMap}. */
  public TagModel tagModel() {
    return model;
  }

  /**
   * Returns the chosen labels, and every label's probability as its score, best first. An example
   * with no known feature gets neither, where Tribuo's own models throw.
   */
  @Override
  public Prediction<MultiLabel> predict(Example<MultiLabel> example) {
    Document document = Examples.untagged(example, featureIDMap);
    Set<Label> chosen = new HashSet<>();
    model.tag(document).forEach(tag -> chosen.add(scored(tag)));
    Map<String, MultiLabel> scores = new LinkedHashMap<>();
    for (ScoredTag tag : model.rank(document, Integer.MAX_VALUE)) {
      scores.put(label(tag.tag()), new MultiLabel(Set.of(scored(tag)), tag.probability()));
    }
    int known = 0;
    for (Feature feature : example) {
      known += featureIDMap.getID(feature.getName()) < 0 ? 0 : 1;
    }
    return new Prediction<>(new MultiLabel(chosen), scores, known, example, true);
  }

  /** Returns the {@code n} features that speak most for each label, or all if it is negative. */
  @Override
  public Map<String, List<Pair<String, Double>>> getTopFeatures(int n) {
    return byLabel(model.tags(), tag -> model.strongestWords(tag, n < 0 ? Integer.MAX_VALUE : n));
  }

  /** Returns what each feature of an example added to each label that was chosen. */
  @Override
  public Optional<Excuse<MultiLabel>> getExcuse(Example<MultiLabel> example) {
    Document document = Examples.untagged(example, featureIDMap);
    List<String> chosen = model.tag(document).stream().map(ScoredTag::tag).toList();
    return Optional.of(
        new Excuse<>(
            example,
            predict(example),
            byLabel(chosen, tag -> model.explain(document, tag).words())));
  }

  @Override
  protected TribuoModel copy(String newName, ModelProvenance newProvenance) {
    return new TribuoModel(newName, newProvenance, featureIDMap, outputIDInfo, model);
  }

  @Override
  public ModelProto serialize() {
    ByteString.Output out = ByteString.newOutput();
    try {
      createDataCarrier().serialize().writeDelimitedTo(out);
      model.save(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ModelProto.newBuilder()
        .setVersion(PROTO_VERSION)
        .setClassName(TribuoModel.class.getName())
        .setSerializedData(Any.pack(BytesValue.of(out.toByteString())))
        .build();
  }

  /** Reads what {@link #serialize} wrote. {@link Model#deserialize} finds this by its name. */
  @SuppressWarnings("unchecked") // Only serialize() writes this class's name.
  public static TribuoModel deserializeFromProto(int version, String className, Any message)
      throws IOException {
    if (version != PROTO_VERSION) {
      throw new FolktagException(className + " has version " + version + "; upgrade Folktag");
    }
    InputStream in = message.unpack(BytesValue.class).getValue().newInput();
    ModelDataCarrier<?> data = ModelDataCarrier.deserialize(ModelDataProto.parseDelimitedFrom(in));
    return new TribuoModel(
        data.name(),
        data.provenance(),
        data.featureDomain(),
        (ImmutableOutputInfo<MultiLabel>) data.outputDomain(),
        Folktag.load(in));
  }

  /** Writes the fields, and then the model file. */
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    model.save(out);
  }

  /** Reads the fields, and then the model file. */
  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    model = Folktag.load(in);
  }

  private Map<String, List<Pair<String, Double>>> byLabel(
      List<String> tags, Function<String, List<WeightedWord>> words) {
    Map<String, List<Pair<String, Double>>> features = new LinkedHashMap<>();
    tags.forEach(
        tag -> features.put(label(tag), words.apply(tag).stream().map(this::named).toList()));
    return features;
  }

  private Pair<String, Double> named(WeightedWord index) {
    return new Pair<>(featureIDMap.get(Integer.parseInt(index.word())).getName(), index.weight());
  }

  private Label scored(ScoredTag tag) {
    return new Label(label(tag.tag()), tag.probability());
  }

  private String label(String tag) {
    return requireNonNull(labelsByTag.get(tag), tag);
  }
}
