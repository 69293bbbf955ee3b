package dev.folktag.cli.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The trainer's options that apply to a few tags as well as to a whole model. */
final class LearningOptions {
  private static final double SECONDS_PER_DAY = 86_400;

  @Option(
      names = "--learner",
      paramLabel = "svm|tribuo-svm|nb",
      description = "The linear SVM (default), the same through Tribuo, or Naive Bayes.")
  private @Nullable String learner;

  @Option(
      names = "--untagged-as-negatives",
      negatable = true,
      description = "Learn from a document without tags that none applies, not leave it out.")
  private @Nullable Boolean untaggedAsNegatives;

  @Option(
      names = "--half-life",
      paramLabel = "DAYS",
      description = "Halve a document's weight for each DAYS that it is older than the newest.")
  private @Nullable Double halfLife;

  @Option(
      names = "--exclude-words",
      paramLabel = "FILE",
      description = "Keep the words of this UTF-8 file, one to a line, out of the model.")
  private @Nullable Path excludedWords;

  @Option(names = "--seed", paramLabel = "N", description = "Seed the random choices.")
  private @Nullable Long seed;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  /** Sets the options that were given, and leaves the others as the trainer has them. */
  void applyTo(FolktagTrainer.Builder trainer) {
    trainer.threads(threads.count());
    if (learner != null) {
      trainer.learner(learner(learner));
    }
    if (untaggedAsNegatives != null) {
      trainer.untaggedAsNegatives(untaggedAsNegatives);
    }
    if (halfLife != null) {
      trainer.halfLife(period(halfLife));
    }
    if (excludedWords != null) {
      trainer.excludeWords(words(excludedWords));
    }
    if (seed != null) {
      trainer.seed(seed);
    }
  }

  private static Learner learner(String name) {
    return switch (name) {
      case "svm" -> Learner.svm();
      case "tribuo-svm" -> Learner.tribuoSvm();
      case "nb" -> Learner.naiveBayes();
      default -> throw new UsageException("--learner must be svm, tribuo-svm or nb, not " + name);
    };
  }

  private static Duration period(double days) {
    if (!(days > 0 && Double.isFinite(days))) {
      throw new UsageException("--half-life must be a positive number of days, not " + days);
    }
    return Duration.ofSeconds(Math.max(1, Math.round(days * SECONDS_PER_DAY)));
  }

  private static List<String> words(Path file) {
    try {
      String text = Files.readString(Inputs.notFolder(file), UTF_8);
      // A byte order mark would become part of the first word.
      return text.replace("\uFEFF", "").lines().filter(line -> !line.isBlank()).toList();
    } catch (CharacterCodingException e) {
      throw new FolktagException(file + ": is not UTF-8 text", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
