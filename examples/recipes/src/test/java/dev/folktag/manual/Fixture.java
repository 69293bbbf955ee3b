package dev.folktag.manual;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.NodeScorer;
import dev.folktag.core.Tagger;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.roc.RocCurve;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.recipes.Sample;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The variables and files that the manual's code takes as given. */
public abstract class Fixture extends Page.Scope {
  /** Tags that the manual names, each given to the documents of one of the sample's. */
  private static final Map<String, String> EXTRA_TAGS =
      Map.of("linux", "nginx", "databases", "ajax", "security", "y2k", "budget", "elections");

  private static final List<Document> DOCUMENTS =
      CorpusFiles.open(Sample.FILE).toList().stream().map(Fixture::withExtraTags).toList();
  private static final Corpus CORPUS = Corpus.of(DOCUMENTS);
  private static final TagModel MODEL = Folktag.trainer().build().train(CORPUS);
  private static final TagModel DEEP =
      Folktag.trainer().hierarchy(HierarchyMethod.balanced(5, 4)).build().train(CORPUS);
  private static final Evaluation FLAT = Evaluation.of(MODEL, CORPUS);
  private static final Evaluation HIERARCHICAL = Evaluation.of(DEEP, CORPUS);

  public record Post(String id, String title, String body, List<String> tags) {}

  public record Row(String user, String url, String tag, Instant time) {}

  // For any page.
  public Corpus corpus = CORPUS;
  public TagModel model = MODEL;
  public Document document = Document.of("How do I rotate logs on a Linux server?");
  public List<Post> posts =
      DOCUMENTS.stream().map(d -> new Post(d.id(), d.title(), d.text(), d.tags())).toList();
  public Path file = path("tags.model");

  // evaluation.md
  public Tagger tagger = MODEL;
  public NodeScorer nodeScorer = DEEP;
  public Corpus testCorpus = CORPUS;
  public double[] scores = {0.9, 0.6, 0.4, 0.1};
  public boolean[] truth = {true, false, true, false};
  public RocCurve other = RocCurve.of(new double[] {3, 1, 2, 4}, truth);
  public Evaluation flat = FLAT;
  public Evaluation hierarchical = HIERARCHICAL;

  // folksonomies.md
  public Corpus pages =
      Corpus.of(DOCUMENTS.stream().map(d -> d.toBuilder().url(url(d)).build()).toList());
  public List<Row> rows = DOCUMENTS.stream().flatMap(Fixture::bookmarks).toList();

  // hierarchies.md
  public Hierarchy tree = DEEP.hierarchy();
  public SparseMatrix labels = SparseMatrix.indicator(3, new int[] {0, 1}, new int[] {1, 2});

  // operating.md
  public TagModel yesterday = MODEL;
  public Corpus recent = CORPUS;
  public Path live = path("live.model");
  public Logger log = LoggerFactory.getLogger(Fixture.class);
  public Set<String> sectionTags = Set.of("linux", "nginx");
  public Set<String> hidden = Set.of("y2k");

  protected Fixture(Path folder) throws IOException {
    super(folder);
    yesterday.save(live);
    CorpusFiles.writeJsonLines(
        Corpus.of(
            IntStream.range(0, DOCUMENTS.size())
                .mapToObj(
                    i ->
                        DOCUMENTS.get(i).toBuilder()
                            .date(Instant.ofEpochSecond(86_400L * i))
                            .build())
                .toList()),
        path("posts.jsonl"));
    Files.writeString(path("tickets.csv"), "Text,Queue\nThe printer jams,office/hardware\n");
    Files.writeString(path("rules.json"), "{\"misc\": {\"blocked\": true}}");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(path("posts.csv.gz")))) {
      out.write("text,tags\nLentils,soup\n".getBytes(StandardCharsets.UTF_8));
    }
  }

  private static Document withExtraTags(Document document) {
    Stream<String> tags =
        document.tags().stream().flatMap(tag -> Stream.of(tag, EXTRA_TAGS.getOrDefault(tag, tag)));
    return document.toBuilder().tags(tags.toList()).build();
  }

  private static String url(Document document) {
    return "https://example.com/" + document.id();
  }

  private static Stream<Row> bookmarks(Document document) {
    return Stream.of("a", "b", "c", "d", "e")
        .flatMap(
            user ->
                document.tags().stream().map(t -> new Row(user, url(document), t, Instant.EPOCH)));
  }
}
