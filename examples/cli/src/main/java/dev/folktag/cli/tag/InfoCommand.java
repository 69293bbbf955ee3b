package dev.folktag.cli.tag;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.ModelHeader;
import dev.folktag.classifiers.ModelInfo;
import dev.folktag.classifiers.TagModel;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.UsageException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "info", description = "Say how a model was made, as JSON.")
public final class InfoCommand implements Callable<Integer> {
  private static final int STRONGEST_WORDS = 20;

  private final Console console;

  @Parameters(paramLabel = "MODEL", description = "A file written by train.")
  private Path modelFile = Path.of("");

  @Option(names = "--tag", paramLabel = "TAG", description = "Give this tag's strongest words.")
  private @Nullable String tag;

  @Option(names = "--vocabulary", description = "List every feature, one to a line.")
  private boolean vocabulary;

  @Option(names = "--policy", description = "Give the policy and its threshold.")
  private boolean policy;

  public InfoCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (Stream.of(tag != null, vocabulary, policy).filter(given -> given).count() > 1) {
      throw new UsageException("give only one of --tag, --vocabulary and --policy");
    }
    if (tag != null) {
      printStrongestWords(Inputs.model(modelFile), tag);
    } else if (vocabulary) {
      printVocabulary(Inputs.model(modelFile));
    } else if (policy) {
      printPolicy(Inputs.model(modelFile));
    } else {
      describe(Folktag.header(Inputs.notFolder(modelFile)));
    }
    return 0;
  }

  private void printStrongestWords(TagModel model, String name) throws IOException {
    var words = UsageException.ifRefused("", () -> model.strongestWords(name, STRONGEST_WORDS));
    JsonLine.write(console.out(), json -> TagPrinter.writeWords(json, words));
  }

  private void printVocabulary(TagModel model) throws IOException {
    Writer out = console.out();
    for (Iterator<String> features = model.vocabulary().iterator(); features.hasNext(); ) {
      out.append(features.next()).append('\n');
    }
  }

  private void printPolicy(TagModel model) throws IOException {
    JsonLine.write(
        console.out(),
        json -> {
          json.writeStringField("policy", model.policy().toString());
          JsonLine.writeDecimal(json, "threshold", model.threshold());
        });
  }

  private void describe(ModelHeader header) throws IOException {
    ModelInfo info = header.info();
    JsonLine.write(
        console.out(),
        json -> {
          json.writeStringField("id", header.id());
          json.writeStringField("libraryVersion", info.libraryVersion());
          json.writeNumberField("documents", info.documents());
          json.writeNumberField("tags", info.tags());
          json.writeNumberField("features", info.features());
          json.writeObjectFieldStart("settings");
          for (Map.Entry<String, String> setting : info.settings().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
          }
          json.writeEndObject();
          json.writeObjectFieldStart("heldOut");
          json.writeNumberField("documents", info.heldOut().documents());
          JsonLine.writeDecimal(json, "precisionAtOne", info.heldOut().precisionAtOne());
          JsonLine.writeDecimal(json, "precision", info.heldOut().precision());
          JsonLine.writeDecimal(json, "recall", info.heldOut().recall());
          JsonLine.writeDecimal(json, "f1", info.heldOut().f1());
          json.writeEndObject();
        });
  }
}
