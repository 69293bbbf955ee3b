package dev.folktag.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.folktag.classifiers.TagModel;
import dev.folktag.cli.evaluate.EvaluationText;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Decimals;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.train.TrainerOptions;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.eval.Evaluation;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "demo", description = "Train on a bundled sample, evaluate, and tag a few texts.")
final class DemoCommand implements Callable<Integer> {
  private static final String SAMPLE = "sample.jsonl";
  private static final List<String> TEXTS =
      List.of(
          "My Postgres query got slow after I dropped an index on the table",
          "A lentil soup with carrots, simmered in vegetable stock",
          "Cheap tickets for the night train to Vienna",
          "Aphids are eating the leaves of my tomato plants");

  private final Console console;

  @Mixin private TrainerOptions options = new TrainerOptions();

  DemoCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Document> sample = readSample();
    int split = sample.size() * 3 / 4;
    TagModel model = options.trainer(console.progress()).train(Corpus.of(sample.subList(0, split)));
    Evaluation evaluation = Evaluation.of(model, Corpus.of(sample.subList(split, sample.size())));

    Writer out = console.out();
    out.write("The sample's " + Words.count(sample.size(), "document"));
    out.write(" are model-written and model-labelled, so these\n");
    out.write("scores show how Folktag works, not how well it will do on real data.\n\n");
    out.write("Trained on the first " + split + ", and evaluated on the rest:\n\n");
    out.write(EvaluationText.overall(evaluation));
    out.write("\nTags for new texts:\n\n");
    for (String text : TEXTS) {
      out.write(text + "\n    " + describe(model.tag(text)) + "\n");
    }
    out.write("\nNext, with your own documents: folktag train posts.jsonl -o tags.model\n");
    return 0;
  }

  private static List<Document> readSample() throws IOException {
    try (InputStream in = requireNonNull(DemoCommand.class.getResourceAsStream(SAMPLE));
        Stream<Document> documents = CorpusFiles.read(in, SAMPLE)) {
      return documents.toList();
    }
  }

  private static String describe(List<ScoredTag> tags) {
    return tags.isEmpty()
        ? "(none)"
        : tags.stream()
            .map(tag -> tag.tag() + " " + Decimals.floor(tag.probability(), 2))
            .collect(joining(", "));
  }
}
