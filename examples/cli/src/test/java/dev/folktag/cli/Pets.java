package dev.folktag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A corpus of 30 documents and three tags that any learner can tell apart. */
public final class Pets {
  public static final String CORPUS =
      """
      {"text": "kitten purrs whiskers", "tags": ["猫"]}
      {"text": "puppy barks kennel", "tags": ["dog"]}
      {"text": "parrot squawks feathers", "tags": ["bird"]}
      """
          .repeat(10);

  private Pets() {}

  public static Path corpus(Path folder) throws IOException {
    return Files.writeString(folder.resolve("pets.jsonl"), CORPUS);
  }

  public static Path model(Path folder) throws IOException {
    Path model = folder.resolve("pets.model");
    assertThat(Run.of("train", corpus(folder), "-o", model).status()).isZero();
    return model;
  }
}
