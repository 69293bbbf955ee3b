package com.example.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.significance.Pairs;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.tribuo.TribuoTrainer;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import org.tribuo.MutableDataset;
import org.tribuo.multilabel.evaluation.MultiLabelEvaluator;
import org.tribuo.multilabel.example.MultiLabelGaussianDataSource;

/** Runs the README's code, and then something that needs each of Folktag's dependencies. */
public final class Main {
  private static final Document QUESTION = Document.of("How do I rotate logs on a Linux server?");

  public static void main(String[] args) throws Exception {
    Corpus corpus = CorpusFiles.open(Path.of("posts.jsonl"));
    Readme.run(corpus.toList().stream().map(Main::post).toList(), QUESTION);
    TagModel saved = Folktag.load(Path.of("tags.model"));
    System.out.println(saved.id() + " " + saved.tag(QUESTION));
    require(saved.tag(QUESTION).stream().anyMatch(t -> t.tag().equals("nginx")), "the README");

    Evaluation tribuo = learn(Folktag.trainer().learner(Learner.tribuoSvm()), corpus);
    Evaluation platt = learn(Folktag.trainer().learner(Learner.svm().onBalancedSamples(true)), corpus);
    learn(Folktag.trainer().language("de"), corpus);
    learn(Folktag.trainer().language("ja"), corpus);
    Pairs pairs = Pairs.of(tribuo.known(), platt.known(), Confusion::f1);
    System.out.printf("p = %.4f, %.4f%n", pairs.wilcoxon().pValue(), pairs.tTest().pValue());

    var dataset = new MutableDataset<>(MultiLabelGaussianDataSource.makeDefaultSource(100, 1));
    var bridged = new TribuoTrainer(options -> options.seed(7)).train(dataset);
    System.out.println(new MultiLabelEvaluator().evaluate(bridged, dataset).microAveragedF1());

    read("posts.csv", "text,tags\nLentils,soup\n");
    read(
        "feed.rss",
        """
        <rss version="2.0"><channel><title>Cook</title><item>
        <description>&lt;b>Lentils&lt;/b></description><category>soup</category>
        </item></channel></rss>""");
  }

  /** The README asks about the tag "nginx", which the sample lacks. */
  private static Readme.Post post(Document document) {
    List<String> tags = document.tags().stream().map(t -> t.replace("linux", "nginx")).toList();
    return new Readme.Post(document.id(), document.title(), document.text(), tags);
  }

  private static Evaluation learn(FolktagTrainer.Builder options, Corpus corpus) {
    TagModel model = options.build().train(corpus);
    System.out.println(model.id() + " " + model.rank(QUESTION, 2));
    Evaluation evaluation = Evaluation.of(model, corpus);
    require(evaluation.ranking().precisionAt(1) > 0.9, model.info().toString());
    return evaluation;
  }

  private static void read(String name, String content) {
    Document first =
        CorpusFiles.read(new ByteArrayInputStream(content.getBytes(UTF_8)), name).toList().get(0);
    require(first.text().equals("Lentils") && first.tags().equals(List.of("soup")), name);
  }

  private static void require(boolean right, String what) {
    if (!right) {
      throw new AssertionError("a wrong answer from " + what);
    }
  }
}
