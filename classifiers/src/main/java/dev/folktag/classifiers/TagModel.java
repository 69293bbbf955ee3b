package dev.folktag.classifiers;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.NodeScorer;
import dev.folktag.core.Tagger;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.core.support.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;

/**
 * A trained tagger. It is immutable: share it between threads. A document with no feature that the
 * model knows gets no tags, ranked or chosen.
 */
public final class TagModel implements Tagger, NodeScorer {
  private static final int DOCUMENTS_PER_TASK = 64;

  private final ModelInfo info;
  private final ModelParts parts;
  private final Policy policy;
  private final Chooser chooser;
  private final Workers workers;

  // A pool, since thread-locals would keep a replaced model alive in a server's threads.
  private final Deque<Session> idle = new ConcurrentLinkedDeque<>();

  TagModel(ModelInfo info, ModelParts parts, Policy policy, Workers workers) {
    this.info = info;
    this.parts = parts;
    this.policy = policy;
    this.chooser = Chooser.of(policy, parts);
    this.workers = workers;
  }

  /** Returns how this model was made. */
  public ModelInfo info() {
    return info;
  }

  @Override
  public List<String> tags() {
    return parts.stage().tree().tags();
  }

  @Override
  public Hierarchy hierarchy() {
    return parts.stage().tree();
  }

  /** Returns how this model chooses tags. */
  public Policy policy() {
    return policy;
  }

  /** Returns the least probability of a chosen tag, unless the policy gives that tag its own. */
  public double threshold() {
    return chooser.threshold();
  }

  /** Returns this model with another way of choosing tags. Nothing is retrained or copied. */
  public TagModel withPolicy(Policy policy) {
    return new TagModel(info, parts, requireNonNull(policy, "policy"), workers);
  }

  /** Returns this model with a limit on the threads that tag a batch; the default is all. */
  public TagModel withThreads(int threads) {
    return new TagModel(info, parts, policy, Workers.of(threads));
  }

  @Override
  public Tagging tag(Document document) {
    return inSession(session -> session.choose(document, chooser));
  }

  @Override
  public Tagging tag(String text) {
    return tag(Document.of(text));
  }

  @Override
  public Tagging rank(Document document, int k) {
    return inSession(session -> session.choose(document, Chooser.top(k)));
  }

  @Override
  public Tagging rank(String text, int k) {
    return rank(Document.of(text), k);
  }

  @Override
  public List<Tagging> tagAll(List<Document> documents) {
    return chooseAll(List.copyOf(documents), chooser);
  }

  @Override
  public List<Tagging> rankAll(List<Document> documents, int k) {
    return chooseAll(List.copyOf(documents), Chooser.top(k));
  }

  /**
   * Returns the words behind a tag for a document, whether the tag was chosen or not.
   *
   * @throws IllegalArgumentException if the model has no such tag
   */
  public Explanation explain(Document document, String tag) {
    int number = numberOf(tag);
    return inSession(session -> session.explain(document, number));
  }

  /**
   * Returns up to {@code count} of the words that speak most for a tag, as the model stores them.
   *
   * @throws IllegalArgumentException if the model has no such tag
   */
  public List<WeightedWord> strongestWords(String tag, int count) {
    int number = numberOf(tag);
    return inSession(session -> session.words(number)).stream()
        .filter(word -> word.weight() > 0)
        .limit(count)
        .toList();
  }

  @Override
  public float[] nodeScores(Document document) {
    return inSession(session -> session.nodeScores(document));
  }

  /** Saves the model. If that fails part way, a file that was there is left whole. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, this::save);
  }

  /** Saves the model, and leaves the stream open. */
  public void save(OutputStream stream) throws IOException {
    SectionWriter out = new SectionWriter(stream);
    info.write(out);
    parts.write(out);
    policy.write(out);
    out.finish();
  }

  static TagModel read(SectionReader in, List<FeatureExtractor> extractors) throws IOException {
    TagModel model =
        new TagModel(
            ModelInfo.read(in), ModelParts.read(in, extractors), Policy.read(in), Workers.all());
    in.finish();
    return model;
  }

  private int numberOf(String tag) {
    int number = parts.stage().tree().find(tag);
    if (number < 0) {
      throw new IllegalArgumentException("the model has no tag \"" + tag + "\"");
    }
    return number;
  }

  private List<Tagging> chooseAll(List<Document> documents, Chooser chooser) {
    List<Tagging> results = new ArrayList<>(documents.size());
    workers
        .mapRanges(
            documents.size(),
            DOCUMENTS_PER_TASK,
            (from, to) ->
                inSession(
                    session ->
                        documents.subList(from, to).stream()
                            .map(d -> session.choose(d, chooser))
                            .toList()))
        .forEach(results::addAll);
    return results;
  }

  private <T> T inSession(Function<Session, T> work) {
    Session session = idle.pollFirst();
    if (session == null) {
      session = new Session(parts);
    }
    T result = work.apply(session);
    // Not in a finally block: one that failed half way is not fit to use again.
    idle.addFirst(session);
    return result;
  }
}
