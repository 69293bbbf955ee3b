package dev.folktag.cli.tag;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.Folktag;
import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagCommandTest {
  private static final String DOG = "{\"text\": \"puppy barks kennel\"}\n";

  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void train() throws IOException {
    model = Pets.model(folder);
  }

  @Test
  void tag_corpus_printsALineForEachDocumentInOrder() {
    String corpus = "{\"id\": \"a\\\"b\", \"text\": \"kitten purrs whiskers\"}\n{}\n" + DOG;

    Run run = Run.withInput(corpus, "tag", model, "-");

    assertThat(run.err()).isEmpty();
    assertThat(run.out().replaceAll("[01]\\.\\d{6}", "P"))
        .isEqualTo(
            """
            {"id":"a\\"b","tags":[{"tag":"猫","probability":P}]}
            {"id":"1","tags":[]}
            {"id":"2","tags":[{"tag":"dog","probability":P}]}
            """);
  }

  @Test
  void tag_moreThanOneBatch_keepsTheOrder() {
    Run run = Run.withInput(DOG.repeat(5000), "tag", model, "-");

    assertThat(values("id", run))
        .isEqualTo(IntStream.range(0, 5000).mapToObj(Integer::toString).toList());
  }

  @Test
  void tag_topAndMinProbability_rankFilterOrBoth() {
    assertThat(tagsOfDog("--top", "2")).hasSize(2).startsWith("dog");
    assertThat(tagsOfDog("--top", "2", "--min-probability", "0.5")).containsExactly("dog");
    assertThat(tagsOfDog("--top", "2", "--min-probability", "0")).hasSize(2);
    assertThat(tagsOfDog("--min-probability", "0")).hasSize(3);
  }

  @Test
  void tag_precision_choosesAndExcludesAMinimumProbability() {
    assertThat(tagsOfDog("--precision", "0.7")).containsExactly("dog");
    assertThat(tagsOfDog("--precision", "1")).isEmpty();
    assertThat(Run.of("tag", model, "-", "--precision", "0.9", "--min-probability", "0.5"))
        .isEqualTo(Run.failure(2, "give only one of --min-probability and --precision"));
  }

  @Test
  void tag_explain_addsTheWordsAsWrittenAndTheShareKnown() {
    Run run = Run.of("tag", model, "--text", "Puppies zzz", "--top", "1", "--explain");

    assertThat(run.out().replaceAll("(probability|weight)\":[\\d.]+", "$1\":N"))
        .isEqualTo(
            """
            {"id":"0","known":0.500000,"tags":[{"tag":"dog","probability":N,"mentioned":false,\
            "words":[{"word":"Puppies","weight":N}]}]}
            """);
  }

  @Test
  void info_modelOrTag_saysHowItWasMadeOrItsStrongestWords() {
    assertThat(Run.of("info", model).out()).contains("\"tags\":3,", "\"heldOut\":{");
    assertThat(Run.of("info", model, "--policy").out())
        .startsWith("{\"policy\":\"best F1\",\"threshold\":");
    assertThat(Run.of("info", model, "--tag", "DOG").out())
        .contains("\"kennel\"")
        .doesNotContain("kitten");
    assertThat(Run.of("info", model, "--tag", "yak"))
        .isEqualTo(Run.failure(2, "the model has no tag \"yak\""));
  }

  @Test
  void info_fileCutAfterItsHeader_stillGivesTheId() throws IOException {
    byte[] bytes = Files.readAllBytes(model);
    Path cut = Files.write(folder.resolve("cut.model"), Arrays.copyOf(bytes, bytes.length - 100));

    assertThat(Run.of("info", cut).out()).startsWith("{\"id\":\"" + Folktag.load(model).id());
    assertThat(Run.of("info", cut, "--vocabulary").status()).isEqualTo(1);
  }

  @Test
  void info_vocabulary_listsAFeatureToALine() throws IOException {
    assertThat(Run.of("info", model, "--vocabulary").out().lines())
        .contains("kennel")
        .containsExactlyElementsOf(Folktag.load(model).vocabulary().toList());
  }

  @Test
  void tag_givenOrExcept_leavesThoseTagsOut() {
    Run run = Run.withInput(DOG, "tag", model, "-", "--top", 1, "--given", "DOG", "--except", "猫");

    assertThat(run.out()).contains("bird").doesNotContain("dog", "猫");
  }

  @Test
  void tag_only_actsBeforeTheLimitAndWarnsOfUnknownTags() {
    Run run =
        Run.withInput(
            DOG.repeat(200), "tag", model, "-", "--top", 1, "--only", "bird", "--only", "yak");

    assertThat(run.out().lines()).hasSize(200).allMatch(line -> line.contains("bird"));
    assertThat(run.err()).isEqualTo("The model has no tag \"yak\".\n");
  }

  @Test
  void tag_textStartsWithAt_isNotTakenForAFileOfArguments() throws IOException {
    assertThat(Run.of("tag", model, "--text", "@" + Pets.corpus(folder)).out()).hasLineCount(1);
  }

  @Test
  void tag_stats_endStandardError() {
    Run run = Run.withInput(DOG + DOG, "tag", model, "-", "--stats");

    assertThat(run.err().replaceAll("\\d+\\.\\d+", "S"))
        .isEqualTo("{\"documents\":2,\"seconds\":{\"load\":S,\"tag\":S}}\n");
  }

  @Test
  void tag_inputTrickles_answersEachLineBeforeWaitingForTheRest() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Long> answeredWhenWaiting = new ArrayList<>();
    InputStream rest =
        new ByteArrayInputStream(DOG.substring(5).getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            answeredWhenWaiting.add(out.toString(UTF_8).lines().count());
            return super.read(bytes, offset, length);
          }
        };
    InputStream start = new ByteArrayInputStream((DOG + DOG.substring(0, 5)).getBytes(UTF_8));

    Run.on(new SequenceInputStream(start, rest), out, "tag", model, "-");

    assertThat(answeredWhenWaiting).containsExactly(1L, 2L);
  }

  @Test
  void tag_badLine_answersTheLinesBeforeIt() {
    Run run = Run.withInput(DOG + "{\n" + DOG, "tag", model, "-");

    assertThat(run.status()).isEqualTo(1);
    assertThat(values("id", run)).containsExactly("0");
    assertThat(run.err()).startsWith("folktag: standard input, line 2: ").hasLineCount(1);
  }

  @Test
  void tag_notAModel_namesTheFile() throws IOException {
    for (Path file : List.of(Pets.corpus(folder), folder, folder.resolve("absent"))) {
      Run run = Run.of("tag", file, "--text", "puppy");

      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).contains(file.toString()).hasLineCount(1);
    }
  }

  private static List<String> tagsOfDog(String... options) {
    List<Object> args = new ArrayList<>(List.of("tag", model, "--text", "puppy barks kennel"));
    args.addAll(List.of(options));
    return values("tag", Run.of(args.toArray()));
  }

  private static List<String> values(String field, Run run) {
    Pattern value = Pattern.compile('"' + field + "\":\"([^\"]*)\"");
    return value.matcher(run.out()).results().map(match -> match.group(1)).toList();
  }
}
