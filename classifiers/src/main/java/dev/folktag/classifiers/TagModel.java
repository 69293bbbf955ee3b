package dev.folktag.classifiers;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.rank.Ranker;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.NodeScorer;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.core.support.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A trained tagger. It is immutable: share it between threads. A document with no feature that the
 * model knows gets no tags, ranked or chosen.
 */
public final class TagModel implements Tagger, NodeScorer {
  private static final int DOCUMENTS_PER_TASK = 64;

  private final ModelInfo info;
  private final FeatureSpace features;
  private final LinearTree classifiers;
  private final Policy policy;
  private final Workers workers;
  private final Deque<Session> idle = new ConcurrentLinkedDeque<>();

  TagModel(
      ModelInfo info,
      FeatureSpace features,
      LinearTree classifiers,
      Policy policy,
      Workers workers) {
    this.info = info;
    this.features = features;
    this.classifiers = classifiers;
    this.policy = policy;
    this.workers = workers;
  }

  /** Returns how this model was made. */
  public ModelInfo info() {
    return info;
  }

  @Override
  public List<String> tags() {
    return classifiers.tree().tags();
  }

  @Override
  public Hierarchy hierarchy() {
    return classifiers.tree();
  }

  /** Returns this model with another way of choosing tags. */
  public TagModel withPolicy(Policy policy) {
    return new TagModel(info, features, classifiers, policy, workers);
  }

  /** Returns this model with a limit on the threads that tag a batch; the default is all. */
  public TagModel withThreads(int threads) {
    return new TagModel(info, features, classifiers, policy, Workers.of(threads));
  }

  @Override
  public List<ScoredTag> tag(Document document) {
    return inSession(session -> session.tag(document));
  }

  @Override
  public List<ScoredTag> rank(Document document, int k) {
    requireCount(k);
    return inSession(session -> session.rank(document, k, 0));
  }

  @Override
  public List<List<ScoredTag>> tagAll(List<Document> documents) {
    return forAll(documents, Session::tag);
  }

  @Override
  public List<List<ScoredTag>> rankAll(List<Document> documents, int k) {
    requireCount(k);
    return forAll(documents, (session, document) -> session.rank(document, k, 0));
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
    features.write(out);
    classifiers.write(out);
    out.section("PLCY");
    out.writeDouble(policy.threshold);
    out.finish();
  }

  static TagModel read(SectionReader in, List<FeatureExtractor> extractors) throws IOException {
    ModelInfo info = ModelInfo.read(in);
    FeatureSpace features = FeatureSpace.read(in, extractors);
    LinearTree classifiers = LinearTree.read(in, features.vocabulary().size());
    in.section("PLCY");
    Policy policy = Policy.minProbability(in.readDouble());
    in.finish();
    return new TagModel(info, features, classifiers, policy, Workers.all());
  }

  private static void requireCount(int k) {
    if (k < 0) {
      throw new IllegalArgumentException("k must not be negative, but is " + k);
    }
  }

  private <T> List<T> forAll(List<Document> documents, BiFunction<Session, Document, T> work) {
    List<Document> all = List.copyOf(documents);
    int tasks = (all.size() + DOCUMENTS_PER_TASK - 1) / DOCUMENTS_PER_TASK;
    List<T> results = new ArrayList<>(all.size());
    workers
        .map(
            tasks,
            task -> {
              int from = task * DOCUMENTS_PER_TASK;
              List<Document> part =
                  all.subList(from, Math.min(all.size(), from + DOCUMENTS_PER_TASK));
              return inSession(session -> part.stream().map(d -> work.apply(session, d)).toList());
            })
        .forEach(results::addAll);
    return results;
  }

  private <T> T inSession(Function<Session, T> work) {
    Session session = idle.pollFirst();
    if (session == null) {
      session = new Session();
    }
    T result = work.apply(session);
    idle.addFirst(session);
    return result;
  }

  private final class Session {
    private final Extraction extraction = features.newExtraction();
    private final NodeScores scores = new NodeScores(classifiers);
    private final Ranker ranker = new Ranker(scores);

    private boolean load(Document document) {
      FeatureRow row = extraction.count(document);
      row.weight(features.weights());
      scores.load(row);
      return row.size() > 0;
    }

    List<ScoredTag> tag(Document document) {
      return rank(document, Integer.MAX_VALUE, policy.threshold);
    }

    List<ScoredTag> rank(Document document, int k, double floor) {
      return load(document) ? List.copyOf(ranker.rank(k, floor)) : List.of();
    }

    float[] nodeScores(Document document) {
      load(document);
      float[] all = new float[hierarchy().size()];
      for (int node = 0; node < all.length; node++) {
        all[node] = node == Hierarchy.ROOT ? Float.POSITIVE_INFINITY : scores.score(node);
      }
      return all;
    }
  }
}
