package dev.folktag.core.folksonomy;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FolksonomyTest {
  private static final Instant NOON = Instant.parse("2007-01-24T12:00:00Z");

  @Test
  void clean_table3Point2OfTheThesis_keeps9Of27Tags() {
    String[] table =
        """
        recipes=58 potatoes=35 recipe=29 food=25 cooking=18 sherry=17 vegetables=17 potato=10
        sidedish=5 sides=3 home=2 side-dish=2 simplyrecipes=2 vegetable=1 06/10/07=1 appetizers=1
        baked=1 blogs=1 butter=1 food_drink=1 try_me=1 roasted=1 savory=1 starch=1 potatos=1
        totry=1 tocook=1"""
            .split("[\\s=]", -1);
    List<Assignment> assignments = new ArrayList<>();
    for (int cell = 0; cell < table.length; cell += 2) {
      for (int i = 0; i < Integer.parseInt(table[cell + 1]); i++) {
        assignments.add(Assignment.of("user" + assignments.size() % 100, "page", table[cell]));
      }
    }
    Folksonomy folksonomy = Folksonomy.of(assignments.stream());

    assertThat(folksonomy.corpus().toList().get(0).tags()).hasSize(27);
    assertThat(String.join(" ", folksonomy.clean(new Thresholds(100, 5, 1)).toList().get(0).tags()))
        .isEqualTo("recipes potatoes recipe food cooking sherry vegetables potato sidedish");
  }

  @Property(seed = "1", tries = 200)
  void clean_anyAssignments_matchesTheSetDefinitions(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 7) int usersPerDocument,
      @ForAll @IntRange(min = 1, max = 3) int usersPerTag,
      @ForAll @IntRange(min = 1, max = 4) int documentsPerTag) {
    Random random = new Random(seed);
    List<Assignment> all =
        Stream.generate(
                () ->
                    Assignment.of(
                        "u" + random.nextInt(8), "r" + random.nextInt(9), "t" + random.nextInt(6)))
            .limit(100)
            .toList();
    Map<String, Set<String>> users =
        all.stream().collect(groupingBy(Assignment::resource, mapping(Assignment::user, toSet())));
    Map<List<String>, Set<String>> voters =
        all.stream()
            .filter(a -> users.getOrDefault(a.resource(), Set.of()).size() >= usersPerDocument)
            .collect(
                groupingBy(
                    a -> List.of(a.resource(), a.tag()), mapping(Assignment::user, toSet())));
    voters.values().removeIf(agreeing -> agreeing.size() < usersPerTag);
    List<List<String>> expected =
        voters.keySet().stream().collect(groupingBy(pair -> pair.get(1))).values().stream()
            .filter(pairs -> pairs.size() >= documentsPerTag)
            .flatMap(List::stream)
            .toList();

    Folksonomy folksonomy = Folksonomy.of(all.stream());
    Thresholds thresholds = new Thresholds(usersPerDocument, usersPerTag, documentsPerTag);

    if (expected.isEmpty()) {
      assertThatThrownBy(() -> folksonomy.clean(thresholds)).isInstanceOf(FolktagException.class);
    } else {
      assertThat(folksonomy.clean(thresholds).toList())
          .noneMatch(document -> document.tags().isEmpty())
          .flatMap(d -> d.tags().stream().map(tag -> List.of(d.id(), tag)).toList())
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void of_repeatsSpellingsAndBareBookmarks_countEachUserOnce() {
    Folksonomy folksonomy =
        of("ann a JAVA", "ann a JAVA", "ann a JAVA", "bob a java", "cy b java", "dee b ");

    assertThat(folksonomy.userCount()).isEqualTo(4);
    assertThat(folksonomy.resourceCount()).isEqualTo(2);
    assertThat(folksonomy.tagCount()).isEqualTo(1);
    assertThat(folksonomy.assignmentCount()).isEqualTo(3);
    assertThat(folksonomy.clean(new Thresholds(2, 1, 2)).toList()).hasSize(2);
    assertThat(folksonomy.clean(new Thresholds(1, 2, 1)).toList())
        .containsExactly(Document.builder("a").tags("java").build());
  }

  @Test
  void corpus_webAddress_getsItsUrlAndEarliestTime() {
    String url = "https://example.org/";
    Stream<Assignment> assignments =
        IntStream.of(5, 0, 9).mapToObj(s -> Assignment.of("ann", url, "web", NOON.plusSeconds(s)));

    assertThat(Folksonomy.of(assignments).corpus().toList())
        .containsExactly(Document.builder(url).url(url).tags("web").date(NOON).build());
  }

  @Test
  void clean_withDocuments_joinsByIdOrUrlAndCountsOnlyThoseFound() {
    Folksonomy folksonomy = of("ann 1 x", "ann u x", "ann 1 rare", "ann lost rare");
    Document byId = Document.builder("1").text("one").tags("own").date(NOON).build();
    Document byUrl = Document.builder("2").url("u").text("two").build();
    Corpus pages = Corpus.of(byUrl, Document.builder("3").tags("own").build(), byId);

    assertThat(folksonomy.clean(new Thresholds(1, 1, 2), pages).toList())
        .containsExactly(byUrl.toBuilder().tags("x").build(), byId.toBuilder().tags("x").build());
  }

  @Test
  void clean_nothingLeft_namesTheCause() {
    Folksonomy folksonomy = of("ann a x", "bob a x", "cy a y", "ann b x");

    assertThatThrownBy(() -> folksonomy.clean(Thresholds.WIRANTONO))
        .hasMessage("the minimum of 100 users per document leaves nothing: the most is 3");
    assertThatThrownBy(() -> folksonomy.clean(new Thresholds(3, 5, 50)))
        .hasMessage("the minimum of 5 users per tag on a document leaves nothing: the most is 2");
    assertThatThrownBy(() -> folksonomy.clean(new Thresholds(3, 1, 2)))
        .hasMessage("the minimum of 2 documents per tag leaves nothing: the most is 1");
    assertThatThrownBy(() -> folksonomy.clean(Thresholds.NONE, Corpus.of(Document.of("text"))))
        .hasMessageContaining("no document's id or URL");
    assertThatThrownBy(() -> of().corpus()).hasMessage("the folksonomy has no tags");
  }

  @Test
  void constructors_impossibleValues_areRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Thresholds(1, 0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Assignment.of(" ", "page", "tag"));
    assertThatIllegalArgumentException().isThrownBy(() -> Assignment.of("ann", "", "tag"));
  }

  private static Folksonomy of(String... triples) {
    return Folksonomy.of(
        Stream.of(triples).map(t -> t.split(" ", -1)).map(t -> Assignment.of(t[0], t[1], t[2])));
  }
}
