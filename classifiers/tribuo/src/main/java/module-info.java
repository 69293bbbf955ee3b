import org.jspecify.annotations.NullMarked;

/** Tribuo's linear trainers as Folktag's learner, and Folktag as a Tribuo trainer. */
@NullMarked
@SuppressWarnings("requires-transitive-automatic") // Tribuo's types are in the API.
module dev.folktag.tribuo {
  requires transitive com.google.protobuf;
  requires transitive com.oracle.labs.mlrg.olcut;
  requires transitive dev.folktag.classifiers;
  requires transitive org.tribuo.classification.core;
  requires transitive org.tribuo.core;
  requires transitive org.tribuo.multilabel.core;
  requires liblinear;
  requires org.tribuo.common.liblinear;
  requires org.tribuo.common.sgd;
  requires org.tribuo.math;

  exports dev.folktag.tribuo;

  // Tribuo reads a trainer's provenance from its fields.
  opens dev.folktag.tribuo to
      com.oracle.labs.mlrg.olcut;
}
