import org.jspecify.annotations.NullMarked;

/** Training, the model, and its file. Start at {@link dev.folktag.classifiers.Folktag}. */
@NullMarked
module dev.folktag.classifiers {
  requires transitive dev.folktag.core;
  requires transitive dev.folktag.hierarchy;
  requires transitive dev.folktag.text;
  requires com.oracle.labs.mlrg.olcut;
  requires commons.math3;
  requires it.unimi.dsi.fastutil.core;
  requires liblinear;
  requires org.slf4j;
  requires org.tribuo.classification.core;
  requires org.tribuo.classification.liblinear;
  requires org.tribuo.common.liblinear;
  requires org.tribuo.core;

  exports dev.folktag.classifiers;
  exports dev.folktag.classifiers.cluster;
  exports dev.folktag.classifiers.learn;
}
