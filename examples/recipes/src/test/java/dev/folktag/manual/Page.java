package dev.folktag.manual;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;

/**
 * Runs the Java blocks of a page of the manual, in order, as one class. The class keeps the page's
 * line numbers, so an error or a stack trace points into the page.
 */
public final class Page {
  private static final String JDK =
      "java.io java.nio.file java.time java.util java.util.concurrent java.util.concurrent.atomic"
          + " java.util.function java.util.stream";

  /**
   * A class for each block, so that it sees earlier blocks' variables and may reuse their names.
   */
  private static final String OPEN = "new Object() { void run() throws Exception {";

  private static final String CLOSE = "}}.run();";

  private Page() {}

  /** The variables that a page may take as given are the fields of a subclass. */
  public abstract static class Scope implements Callable<Void> {
    private final Path folder;

    protected Scope(Path folder) {
      this.folder = folder;
    }

    /** Stands in for {@code Path.of}, since a JVM cannot change its working directory. */
    protected final Path path(String first, String... more) {
      return folder.resolve(Path.of(first, more));
    }
  }

  /** Compiles a page in an empty folder, and returns where its classes are. */
  public static Path compile(Path page, Class<? extends Scope> scope, Path folder)
      throws IOException {
    Path source = folder.resolve("classes/" + className(page) + ".java");
    Files.createDirectory(source.getParent());
    Files.writeString(source, source(page, scope));
    StringWriter errors = new StringWriter();
    PrintWriter out = new PrintWriter(errors);
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    if (javac.run(out, out, "-proc:none", "-encoding", "UTF-8", source.toString()) != 0) {
      throw new AssertionError(page + " does not compile:\n" + errors);
    }
    return source.getParent();
  }

  /** Compiles a page, and runs it with that folder as its working directory. */
  public static void run(Path page, Class<? extends Scope> scope, Path folder) throws Exception {
    URL[] classes = {compile(page, scope, folder).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, scope.getClassLoader())) {
      loader
          .loadClass(className(page))
          .asSubclass(scope)
          .getConstructor(Path.class)
          .newInstance(folder)
          .call();
    }
  }

  private static String className(Path page) {
    return page.getFileName().toString().replaceAll("\\W", "_");
  }

  private static String source(Path page, Class<?> scope) throws IOException {
    StringBuilder imports = new StringBuilder(sharedImports(scope));
    StringBuilder body = new StringBuilder();
    int blocks = 0;
    boolean inBlock = false;
    for (String line : Files.readAllLines(page)) {
      if (line.strip().startsWith("```")) {
        inBlock = line.strip().equals("```java");
        if (inBlock) {
          body.append(OPEN);
          blocks++;
        }
      } else if (inBlock && line.startsWith("import ")) {
        imports.append(line, 0, line.indexOf(';') + 1);
      } else if (inBlock) {
        body.append(line.replace("Path.of(", "path("));
      }
      body.append('\n');
    }
    return ("%s public class %s extends %s { public %2$s(Path f) throws Exception { super(f); }"
            + " public Void call() throws Exception { %s %s return null; }}")
        .formatted(imports, className(page), scope.getCanonicalName(), body, CLOSE.repeat(blocks));
  }

  /** Imports common packages of the JDK, the scope's, and those that Folktag's modules export. */
  private static String sharedImports(Class<?> scope) throws IOException {
    List<String> packages = new ArrayList<>(List.of(JDK.split(" ")));
    packages.add(scope.getPackageName());
    for (URL url :
        Collections.list(Page.class.getClassLoader().getResources("module-info.class"))) {
      try (InputStream in = url.openStream()) {
        ModuleDescriptor module = ModuleDescriptor.read(in);
        if (module.name().startsWith("dev.folktag.")) {
          module.exports().stream()
              .filter(export -> !export.isQualified())
              .forEach(export -> packages.add(export.source()));
        }
      }
    }
    return packages.stream().map(name -> "import " + name + ".*;").collect(joining());
  }
}
