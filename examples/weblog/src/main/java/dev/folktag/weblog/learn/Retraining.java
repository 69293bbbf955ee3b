package dev.folktag.weblog.learn;

import dev.folktag.classifiers.Candidate;
import dev.folktag.classifiers.CandidateCriteria;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Policy;
import dev.folktag.classifiers.Preset;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sketch;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.promotion.PromotionCheck;
import dev.folktag.eval.promotion.Verdict;
import dev.folktag.weblog.store.Attempt;
import dev.folktag.weblog.store.LearningSettings;
import dev.folktag.weblog.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns a model from the authors' categories, and adopts it unless the old one is better. */
public final class Retraining {
  private static final double PRECISION = 0.9;

  /** Some 5,000 words: enough to tell a subject, and a bound on the time to explain a tag. */
  private static final int CHARACTERS = 30_000;

  private static final double HELD_OUT = 0.1;
  private static final int MOST_CHECKED = 20_000;
  private static final Duration RETRY = Duration.ofHours(1);

  /**
   * Judges by quality alone. Tags, articles and the policy go when their owner says so, and a limit
   * on that would refuse every later model too.
   */
  private static final PromotionCheck CHECK =
      PromotionCheck.defaults()
          .withMaxTagDrop(1)
          .withMaxDocumentDrop(1)
          .withMinDocuments(1)
          .withWeakerPolicy(true);

  private final Store store;
  private final Clock clock;
  private final Consumer<String> log;

  /** Creates a retraining that tells a log what it does. */
  public Retraining(Store store, Clock clock, Consumer<String> log) {
    this.store = store;
    this.clock = clock;
    this.log = log;
  }

  private static FolktagTrainer.Builder trainer(LearningSettings settings) {
    FolktagTrainer.Builder trainer = Folktag.trainer().policy(Policy.precision(PRECISION));
    if (settings.ohkura()) {
      trainer.preset(Preset.OHKURA);
    }
    return trainer.language(settings.language()).maxCharacters(CHARACTERS);
  }

  /**
   * Returns whether a period has passed since the last attempt; at most an hour, if that failed.
   */
  public boolean isDue(Duration period) {
    Optional<Attempt> last = store.models().lastAttempt();
    if (last.isEmpty()) {
      return store.articles().count() > 0;
    }
    boolean settled = last.get().conclusive() && store.models().current().isPresent();
    Duration wait = settled ? period : Collections.min(List.of(period, RETRY));
    // The absolute value, in case the clock has been put back.
    return Duration.between(last.get().time(), clock.instant()).abs().compareTo(wait) >= 0;
  }

  /**
   * Trains, and returns whether the model was replaced. A failure is recorded and thrown.
   *
   * @param force whether to adopt the new model even if it is worse
   */
  public boolean run(boolean force) {
    Instant start = clock.instant();
    // This stands if the process is killed, so that a training which kills it is not tried at once.
    store.models().note(new Attempt(start, false, "Training has begun, and not finished."));
    try {
      return attempt(start, force);
    } catch (RuntimeException | OutOfMemoryError e) {
      store.models().note(new Attempt(start, false, "Training failed: " + e.getMessage()));
      throw e;
    }
  }

  private boolean attempt(Instant start, boolean force) {
    LearningSettings settings = store.models().settings();
    Corpus all = store.articles().categorised();
    Predicate<Document> heldOut = heldOut(all);
    Corpus training = all.filter(heldOut.negate());
    log.accept("Choosing tags among the authors' categories.");
    List<Candidate> candidates = candidates(training, settings);
    Set<String> kept =
        candidates.stream()
            .filter(Candidate::kept)
            .map(candidate -> TagNames.key(candidate.tag()))
            .collect(Collectors.toSet());
    if (kept.isEmpty()) {
      return giveUp(new Attempt(start, false, TrainingMessages.noTags(candidates, settings)));
    }
    log.accept(TrainingMessages.choice(candidates) + " Training.");
    // An article that its author filed only under other names shows what the tags are not.
    TagModel model =
        trainer(settings)
            .untaggedAsNegatives(true)
            .build()
            .train(withOnly(name -> kept.contains(TagNames.key(name)), training));
    Optional<Verdict> verdict =
        store
            .models()
            .current()
            .map(old -> CHECK.judge(model, old, checkCorpus(all.filter(heldOut), settings)));
    if (!force && verdict.isPresent() && !verdict.get().accepted()) {
      return giveUp(new Attempt(start, true, TrainingMessages.refused(verdict.get())));
    }
    Attempt attempt = new Attempt(start, true, TrainingMessages.adopted(model, verdict));
    store.models().adopt(model, attempt);
    log.accept(attempt.outcome());
    return true;
  }

  private boolean giveUp(Attempt attempt) {
    store.models().note(attempt);
    log.accept(attempt.outcome());
    return false;
  }

  private static List<Candidate> candidates(Corpus training, LearningSettings settings) {
    try (Stream<Document> documents = training.documents()) {
      if (documents.findAny().isEmpty()) {
        return List.of();
      }
    }
    CandidateCriteria base =
        settings.ohkura() ? CandidateCriteria.OHKURA : CandidateCriteria.DEFAULT;
    return trainer(settings)
        .build()
        .candidates(
            training,
            new CandidateCriteria(
                settings.minSites(), base.minAccuracy(), base.strict(), settings.excluded()));
  }

  /**
   * The same articles every time, so no model, old or new, has trained on any of them. A near copy,
   * such as a syndicated post, goes with the first of its kind that was stored.
   */
  private static Predicate<Document> heldOut(Corpus all) {
    List<String> ids = new ArrayList<>();
    List<Sketch> sketches = new ArrayList<>();
    all.forEach(
        document -> {
          ids.add(document.id());
          sketches.add(Sketch.of(document));
        });
    int[] firsts = NearCopies.firsts(sketches, Workers.of(1));
    Set<String> held =
        IntStream.range(0, firsts.length)
            .filter(i -> Seeds.fraction(Seeds.derive(0, ids.get(firsts[i]))) < HELD_OUT)
            .mapToObj(ids::get)
            .collect(Collectors.toSet());
    return document -> held.contains(document.id());
  }

  /** The latest held-out articles. The old model earns nothing for a name that is now excluded. */
  private static Corpus checkCorpus(Corpus heldOut, LearningSettings settings) {
    Deque<Document> latest = new ArrayDeque<>();
    withOnly(settings.exclusion().negate(), heldOut)
        .forEach(
            document -> {
              latest.addLast(document);
              if (latest.size() > MOST_CHECKED) {
                latest.removeFirst();
              }
            });
    return Corpus.of(latest);
  }

  private static Corpus withOnly(Predicate<String> tags, Corpus corpus) {
    return () ->
        corpus
            .documents()
            .map(d -> d.toBuilder().tags(d.tags().stream().filter(tags).toList()).build());
  }
}
