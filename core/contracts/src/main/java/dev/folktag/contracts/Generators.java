package dev.folktag.contracts;

import static net.jqwik.api.Arbitraries.integers;
import static net.jqwik.api.Arbitraries.longs;
import static net.jqwik.api.Combinators.combine;

import dev.folktag.contracts.EdgeList.Edge;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** Documents, corpora and graphs for jqwik properties. Documents and corpora share their words. */
public final class Generators {
  private static final List<String> AWKWARD_WORDS =
      List.of(
          "",
          "the",
          "C++",
          "Running",
          "naïve",
          "İSTANBUL",
          "東京の天気",
          "مرحبا",
          "🙂",
          "\n",
          "\t",
          "\"a,b\"",
          "List<String>",
          "3.14",
          "a@example.org",
          "x".repeat(300));
  private static final long YEAR_2100 = 4_102_444_800L;

  private Generators() {}

  /** Returns a fixed corpus of 600 documents under 40 tags, to train a tagger on. */
  public static Corpus sampleCorpus() {
    return Topics.corpus(600, Topics.COUNT, 1);
  }

  /** Returns corpora of 1 to 200 tagged documents, whose words tell their 1 to 40 tags apart. */
  public static Arbitrary<Corpus> corpora() {
    return combine(integers().between(1, 200), integers().between(1, Topics.COUNT), longs())
        .as(Topics::corpus)
        .withoutEdgeCases();
  }

  /** Returns documents of text in many scripts, with and without each field, tags included. */
  public static Arbitrary<Document> documents() {
    Arbitrary<String> urls =
        Arbitraries.of("", "https://example.org/w1x1/a-b.html?q=1#top", "http://例え.test/", "/x");
    return combine(
            integers().between(0, 1_000_000),
            texts(4),
            texts(30),
            integers().between(0, Topics.COUNT - 1).map(Topics::tag).list().ofMaxSize(3),
            urls,
            urls.filter(url -> !url.isEmpty()).list().ofMaxSize(2),
            Arbitraries.of("", "author1", "author2"),
            longs().between(0, YEAR_2100).map(Instant::ofEpochSecond).optional(0.5))
        .as(
            (id, title, text, tags, url, links, author, date) ->
                Document.builder("d" + id)
                    .title(title)
                    .text(text)
                    .tags(tags)
                    .url(url)
                    .links(links)
                    .author(author)
                    .date(date.orElse(null))
                    .build());
  }

  /** Returns graphs of 1 to 60 vertices, from isolated ones through components to a tangle. */
  public static Arbitrary<EdgeList> graphs() {
    return integers()
        .between(1, 20)
        .list()
        .ofMinSize(1)
        .ofMaxSize(60)
        .flatMap(weights -> edges(weights.size()).map(edges -> new EdgeList(weights, edges)));
  }

  private static Arbitrary<List<Edge>> edges(int vertices) {
    Arbitrary<Integer> vertex = integers().between(0, vertices - 1);
    return combine(vertex, vertex, integers().between(1, 100))
        .as((a, b, weight) -> new Edge(Math.min(a, b), Math.max(a, b), weight))
        .list()
        .uniqueElements(edge -> List.of(edge.from(), edge.to()))
        .ofMaxSize(Math.min(4 * vertices, vertices * vertices / 4))
        .map(edges -> edges.stream().filter(edge -> edge.from() != edge.to()).toList());
  }

  private static Arbitrary<String> texts(int mostWords) {
    return Arbitraries.frequencyOf(
            Tuple.of(3, Arbitraries.of(Topics.words())), Tuple.of(1, Arbitraries.of(AWKWARD_WORDS)))
        .list()
        .ofMaxSize(mostWords)
        .map(words -> String.join(" ", words));
  }
}
