package dev.folktag.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CorpusTest {
  private static final Document A = Document.of("a");
  private static final Document B = Document.of("b");

  @Test
  void of_listChangedLater_givesTheSameDocumentsOnEveryPass() {
    List<Document> documents = new ArrayList<>(List.of(A, B));
    Corpus corpus = Corpus.of(documents);
    assertThat(corpus.toList()).containsExactly(A, B);
    documents.clear();
    assertThat(corpus.toList()).containsExactly(A, B);
  }

  @Test
  void pass_finishedOrFailed_closesTheStream() {
    AtomicInteger closed = new AtomicInteger();
    Corpus corpus = () -> Stream.of(A, B).onClose(closed::incrementAndGet);
    assertThat(corpus.filter(B::equals).toList()).containsExactly(B);
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                corpus.forEach(
                    document -> {
                      throw new IllegalStateException();
                    }));
    assertThat(closed).hasValue(2);
  }

  @Test
  void pass_parallelStream_isReadOnTheCallingThread() {
    Corpus readers =
        () -> IntStream.range(0, 20_000).parallel().mapToObj(i -> documentNamingThisThread());
    List<Document> seen = new ArrayList<>(readers.toList());
    readers.forEach(seen::add);
    assertThat(seen.stream().distinct()).containsExactly(documentNamingThisThread());
  }

  private static Document documentNamingThisThread() {
    return Document.of(Thread.currentThread().getName());
  }

  @Test
  void steady_changeBetweenPasses_saysWhat() {
    List<Document> table = new ArrayList<>(List.of(Document.of("one"), Document.of("two")));
    Corpus live = table::stream;
    Corpus steady = live.steady();
    assertThat(steady.toList()).isEqualTo(steady.toList()).isEqualTo(table);

    table.set(1, Document.of("TWO"));
    assertThatThrownBy(steady::toList).hasMessageContaining("its documents or their order differ");
    table.add(Document.of("three"));
    assertThatThrownBy(steady::toList).hasMessageContaining("it had 2 documents, and then 3");
  }
}
