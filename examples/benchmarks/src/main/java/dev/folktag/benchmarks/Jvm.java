package dev.folktag.benchmarks;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The options of a fresh JVM. */
record Jvm(List<String> options) {
  /** Returns this JVM's own, which the script {@code run} takes from the folktag command. */
  static Jvm current() {
    return new Jvm(ManagementFactory.getRuntimeMXBean().getInputArguments());
  }

  /** Returns no option but system properties, as in an application that embeds the library. */
  Jvm plain() {
    return keeping(option -> option.startsWith("-D"));
  }

  Jvm withoutVectorApi() {
    return keeping(option -> !option.contains("jdk.incubator.vector"));
  }

  Jvm with(String... more) {
    return new Jvm(Stream.concat(options.stream(), Stream.of(more)).toList());
  }

  Command java() {
    return Command.of(Path.of(System.getProperty("java.home"), "bin", "java"))
        .with(options.toArray());
  }

  Command running(Class<?> main) {
    return java().with("-cp", System.getProperty("java.class.path"), main.getName());
  }

  private Jvm keeping(Predicate<String> test) {
    return new Jvm(options.stream().filter(test).toList());
  }
}
