package dev.folktag.classifiers.math;

import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Loads the Vector API's kernels, if the JVM was started with its incubating module. */
final class VectorSupport {
  private VectorSupport() {}

  static Optional<Lanes> lanes() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").flatMap(VectorSupport::load);
  }

  /** By name, so that only that one class is compiled against the module. */
  private static Optional<Lanes> load(Module vectors) {
    // Without the optimising compiler the API is many times slower than plain loops.
    if (!System.getProperty("java.vm.info", "").matches("(mixed|compiled) mode(, sharing)?")) {
      return Optional.empty();
    }
    VectorSupport.class.getModule().addReads(vectors);
    try {
      String name = VectorSupport.class.getPackageName() + ".VectorLanes";
      return Optional.of(
          Class.forName(name).asSubclass(Lanes.class).getDeclaredConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError e) {
      LoggerFactory.getLogger(Lanes.class).warn("the Vector API is of no use in this JVM", e);
      return Optional.empty();
    }
  }
}
