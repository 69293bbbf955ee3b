package dev.folktag.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class VocabularyTest {
  @Provide
  Arbitrary<List<String>> names() {
    return Arbitraries.strings().withChars("ab\0東").ofMaxLength(5).list().ofMaxSize(400);
  }

  @Property(seed = "1")
  void merge_twoHalves_numbersAsOnePassWould(
      @ForAll("names") List<String> first, @ForAll("names") List<String> second) {
    Vocabulary merged = new Vocabulary();
    Vocabulary other = new Vocabulary();
    first.forEach(merged::add);
    merged.trim();
    second.forEach(other::add);

    int[] ids = merged.merge(other);

    List<String> expected = Stream.concat(first.stream(), second.stream()).distinct().toList();
    assertThat(merged.size()).isEqualTo(expected.size());
    for (int id = 0; id < expected.size(); id++) {
      assertThat(merged.name(id)).isEqualTo(expected.get(id));
      assertThat(merged.find(expected.get(id))).isEqualTo(id);
    }
    second.forEach(name -> assertThat(ids[other.find(name)]).isEqualTo(expected.indexOf(name)));
    assertThat(merged.find("absent")).isEqualTo(Vocabulary.UNKNOWN);
  }
}
