package dev.folktag.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;

/** What a {@link Corpus} promises. */
public interface CorpusContract {
  /** Returns the corpus to check, with a few documents. It is called once for each rule. */
  Corpus corpus() throws Exception;

  /** There are documents to check the other rules on, and none is null. */
  @Example
  default void documents_firstPass_givesSeveral() throws Exception {
    assertThat(pass(corpus())).hasSizeGreaterThan(1).doesNotContainNull();
  }

  /** Every pass gives the same documents in the same order. */
  @Example
  default void documents_laterPasses_repeatTheFirst() throws Exception {
    Corpus corpus = corpus();
    List<Document> first = pass(corpus);

    assertThat(pass(corpus)).as("the second pass").isEqualTo(first);
    assertThat(pass(corpus)).as("the third pass").isEqualTo(first);
  }

  /** A pass that is closed early does not move the start of the next. */
  @Example
  default void documents_afterAnAbandonedPass_startAgain() throws Exception {
    Corpus corpus = corpus();
    List<Document> whole = pass(corpus);
    try (Stream<Document> abandoned = corpus.documents()) {
      assertThat(abandoned.findFirst()).isPresent();
    }

    assertThat(pass(corpus)).isEqualTo(whole);
  }

  /** {@code forEach} makes one whole pass, in order, on the calling thread. */
  @Example
  default void forEach_anyAction_makesOnePassOnTheCallingThread() throws Exception {
    Corpus corpus = corpus();
    List<Document> seen = Collections.synchronizedList(new ArrayList<>());
    List<Thread> threads = Collections.synchronizedList(new ArrayList<>());
    corpus.forEach(
        document -> {
          seen.add(document);
          threads.add(Thread.currentThread());
        });

    assertThat(seen).isEqualTo(pass(corpus));
    assertThat(threads).containsOnly(Thread.currentThread());
  }

  /** {@code toList}, {@code steady} and {@code filter} show the documents of a pass. */
  @Example
  default void views_anyCorpus_agreeWithAPass() throws Exception {
    Corpus corpus = corpus();
    List<Document> all = pass(corpus);
    Document first = all.get(0);

    assertThat(corpus.toList()).as("toList").isEqualTo(all);
    assertThat(pass(corpus.steady())).as("steady").isEqualTo(all);
    assertThat(pass(corpus.filter(document -> !document.equals(first))))
        .as("filter")
        .isEqualTo(all.stream().filter(document -> !document.equals(first)).toList());
  }

  private static List<Document> pass(Corpus corpus) {
    try (Stream<Document> documents = corpus.documents()) {
      return documents.sequential().toList();
    }
  }
}
