package dev.folktag.tribuo;

import com.oracle.labs.mlrg.olcut.config.Config;
import com.oracle.labs.mlrg.olcut.config.PropertyException;
import com.oracle.labs.mlrg.olcut.provenance.Provenance;
import com.oracle.labs.mlrg.olcut.provenance.primitives.StringProvenance;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tribuo.Dataset;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.Trainer;
import org.tribuo.WeightedExamples;
import org.tribuo.multilabel.MultiLabel;
import org.tribuo.provenance.ModelProvenance;
import org.tribuo.provenance.TrainerProvenance;
import org.tribuo.provenance.impl.TrainerProvenanceImpl;

/**
 * Folktag as a Tribuo trainer, for Tribuo's evaluators and cross-validation. Examples are
 * ready-made vectors. As elsewhere in Tribuo, labels that differ in case are different, and an
 * example with no label is a negative for all.
 *
 * <p>It may be shared between threads. It counts its invocations for the provenance, but they do
 * not change its seed: the same examples always give the same model.
 */
public final class TribuoTrainer implements Trainer<MultiLabel>, WeightedExamples {
  @Config(description = "Whether options were set in code, which a configuration cannot repeat.")
  private boolean optionsInCode;

  private final @Nullable FolktagTrainer custom;
  private int invocations;

  /** Creates a trainer with the default options. */
  public TribuoTrainer() {
    custom = null;
  }

  /** Creates a trainer with some options changed, such as {@code options -> options.seed(7)}. */
  public TribuoTrainer(UnaryOperator<FolktagTrainer.Builder> options) {
    custom = options.apply(defaults()).exactTags(true).build();
    optionsInCode = true;
  }

  /** Refuses a configuration that was taken from a trainer with options, and so has lost them. */
  @Override
  public void postConfig() {
    if (optionsInCode && custom == null) {
      throw new PropertyException(
          "", "optionsInCode", "this trainer's options were set in code; construct it there");
    }
  }

  @Override
  public TribuoModel train(Dataset<MultiLabel> examples) {
    return train(examples, Map.of());
  }

  @Override
  public TribuoModel train(Dataset<MultiLabel> examples, Map<String, Provenance> runProvenance) {
    return train(examples, runProvenance, INCREMENT_INVOCATION_COUNT);
  }

  /**
   * Trains a model, whose provenance holds each of Folktag's settings as {@code folktag-NAME}.
   *
   * @throws IllegalArgumentException if an example's output is unknown
   * @throws dev.folktag.core.FolktagException if nothing can be learned, or two labels differ only
   *     in padding or Unicode form
   */
  @Override
  public TribuoModel train(
      Dataset<MultiLabel> examples, Map<String, Provenance> runProvenance, int invocationCount) {
    if (examples.getOutputInfo().getUnknownCount() > 0) {
      throw new IllegalArgumentException("the dataset has examples whose labels are unknown");
    }
    TrainerProvenance trainerProvenance = invoke(invocationCount);
    ImmutableFeatureMap features = examples.getFeatureIDMap();
    FolktagTrainer trainer = custom == null ? defaults().build() : custom;
    TagModel model = trainer.train(Examples.corpus(examples, features));

    Map<String, Provenance> run = new HashMap<>(runProvenance);
    model
        .info()
        .settings()
        .forEach((k, v) -> run.put("folktag-" + k, new StringProvenance("folktag-" + k, v)));
    ModelProvenance provenance =
        new ModelProvenance(
            TribuoModel.class.getName(),
            OffsetDateTime.now(ZoneOffset.UTC),
            examples.getProvenance(),
            trainerProvenance,
            run);
    return new TribuoModel("folktag", provenance, features, examples.getOutputIDInfo(), model);
  }

  @Override
  public synchronized int getInvocationCount() {
    return invocations;
  }

  @Override
  public synchronized void setInvocationCount(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("the invocation count must not be negative: " + count);
    }
    invocations = count;
  }

  @Override
  public TrainerProvenance getProvenance() {
    return new TrainerProvenanceImpl(this);
  }

  /** Counts an invocation, and returns the provenance from just before it. */
  private synchronized TrainerProvenance invoke(int count) {
    if (count != INCREMENT_INVOCATION_COUNT) {
      setInvocationCount(count);
    }
    TrainerProvenance provenance = getProvenance();
    invocations++;
    return provenance;
  }

  private static FolktagTrainer.Builder defaults() {
    return Folktag.trainer().exactTags(true).untaggedAsNegatives(true);
  }
}
