package dev.folktag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DemoCommandTest {
  @Test
  void demo_noOptions_creditsTheSampleEvaluatesAndTags() {
    Run run = Run.of("demo");

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .contains("model-written and model-labelled", "P@1")
        .containsPattern("Postgres.*\n.*databases")
        .containsPattern("Vienna\n.*trains")
        .doesNotContain("(none)");
  }
}
