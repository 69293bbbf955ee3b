package dev.folktag.cli;

import dev.folktag.classifiers.ModelInfo;
import dev.folktag.classifiers.TagModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "info", description = "Say how a model was made, as JSON.")
final class InfoCommand implements Callable<Integer> {
  private static final int STRONGEST_WORDS = 20;

  private final Console console;

  @Parameters(paramLabel = "MODEL", description = "A file written by train.")
  private Path modelFile = Path.of("");

  @Option(names = "--tag", paramLabel = "TAG", description = "Give this tag's strongest words.")
  private @Nullable String tag;

  InfoCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    TagModel model = Inputs.model(modelFile);
    if (tag == null) {
      describe(model);
      return 0;
    }
    try {
      var words = model.strongestWords(tag, STRONGEST_WORDS);
      JsonLine.write(console.out(), json -> TagPrinter.writeWords(json, words));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
    return 0;
  }

  private void describe(TagModel model) throws IOException {
    ModelInfo info = model.info();
    JsonLine.write(
        console.out(),
        json -> {
          json.writeStringField("libraryVersion", info.libraryVersion());
          json.writeNumberField("documents", info.documents());
          json.writeNumberField("tags", info.tags());
          json.writeNumberField("features", info.features());
          json.writeObjectFieldStart("settings");
          for (Map.Entry<String, String> setting : info.settings().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
          }
          json.writeEndObject();
          json.writeStringField("policy", model.policy().toString());
          JsonLine.writeDecimal(json, "threshold", model.threshold());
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
