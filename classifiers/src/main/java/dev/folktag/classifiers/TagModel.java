package dev.folktag.classifiers;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.features.TextCap;
import dev.folktag.classifiers.model.JoinedHierarchy;
import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.SelectionRule.Goal;
import dev.folktag.classifiers.model.TagDirectory;
import dev.folktag.classifiers.score.Scorer;
import dev.folktag.classifiers.score.Selection;
import dev.folktag.classifiers.store.ModelFile;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.NodeScorer;
import dev.folktag.core.Tagger;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.core.support.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trained tagger. It is immutable: share it between threads. A document with no feature that the
 * model knows gets no tags, ranked or chosen.
 */
public final class TagModel implements Tagger, NodeScorer {
  private static final int DOCUMENTS_PER_TASK = 64;

  final Model model;
  private final TagDirectory tags;
  private final Selection selection;
  private final Workers workers;

  /** A pool, since thread-locals would keep a replaced model alive in a server's threads. */
  private final Deque<Scorer> idle = new ConcurrentLinkedDeque<>();

  private volatile @Nullable String id;
  private volatile @Nullable JoinedHierarchy joined;

  TagModel(Model model, Workers workers, @Nullable String id) {
    this.model = model;
    this.workers = workers;
    this.id = id;
    tags = model.tags();
    selection = Selection.of(model);
  }

  /** Returns a fingerprint of all that decides this model's answers, its policy included. */
  public String id() {
    String known = id;
    if (known == null) {
      known = ModelFile.id(model);
      id = known;
    }
    return known;
  }

  /** Returns how this model was made. */
  public ModelInfo info() {
    return ModelInfo.of(model.provenance());
  }

  @Override
  public List<String> tags() {
    return tags.names();
  }

  @Override
  public String tagKey(String name) {
    return tags.key(name);
  }

  @Override
  public OptionalInt trainingDocuments() {
    return OptionalInt.of(model.provenance().documents());
  }

  /** Returns every word and other feature that the model holds, as it stores them. */
  public Stream<String> vocabulary() {
    return model.vocabulary();
  }

  @Override
  public Hierarchy hierarchy() {
    return joined().hierarchy();
  }

  /** Returns how this model chooses tags. */
  public Policy policy() {
    return new Policy(model.selection());
  }

  /** Returns the least probability of a chosen tag, unless the policy gives that tag its own. */
  public double threshold() {
    return selection.threshold();
  }

  @Override
  public OptionalDouble threshold(String tag) {
    return tags.find(tag).stream()
        .mapToDouble(found -> selection.thresholds().getOrDefault(found.name(), threshold()))
        .findFirst();
  }

  @Override
  public OptionalDouble fixedThreshold(String tag) {
    boolean own = tags.spell(List.of(tag)).stream().anyMatch(selection.thresholds()::containsKey);
    return own || model.selection().goal() == Goal.MIN_PROBABILITY
        ? threshold(tag)
        : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble precisionTarget() {
    return model.selection().goal() == Goal.PRECISION
        ? OptionalDouble.of(model.selection().level())
        : OptionalDouble.empty();
  }

  @Override
  public int maxTags() {
    return selection.most();
  }

  /** Returns this model with another way of choosing tags. Nothing is retrained or copied. */
  public TagModel withPolicy(Policy policy) {
    return with(model.with(requireNonNull(policy, "policy").rule, model.maxCharacters()));
  }

  /** Returns this model with another limit on the characters that it reads of a document. */
  public TagModel withMaxCharacters(int characters) {
    return with(model.with(model.selection(), requireCharacters(characters)));
  }

  /**
   * Returns this model without some tags. The others keep their probabilities. They stay retired in
   * every later training from this model, until {@link FolktagTrainer#learnTags} names them.
   *
   * @throws IllegalArgumentException if the model lacks one of them, or has no other
   */
  public TagModel withoutTags(Collection<String> tags) {
    tags.forEach(this.tags::require);
    Set<String> spelled = this.tags.spell(tags);
    if (spelled.size() == tags().size()) {
      throw new IllegalArgumentException("a model must keep at least one tag");
    }
    List<String> retired =
        Stream.concat(retiredTags().stream(), spelled.stream()).sorted().toList();
    return with(
        model.with(model.layersWithout(tags), model.settings().with(Option.RETIRED_TAGS, retired)));
  }

  /** Returns the tags that were {@linkplain #withoutTags retired}. */
  public List<String> retiredTags() {
    return model.settings().retired();
  }

  /** Returns this model with the threads that tag a batch borrowed from an executor. */
  public TagModel withExecutor(Executor executor) {
    return new TagModel(model, workers.on(executor), id);
  }

  /** Returns this model with a limit on the threads that tag a batch; the default is all. */
  public TagModel withThreads(int threads) {
    return new TagModel(model, workers.withThreads(threads), id);
  }

  @Override
  public Tagging tag(Document document) {
    return choose(document, selection);
  }

  /** Chooses tags for a document, knowing and allowing what a query says. */
  public Tagging tag(Document document, TagQuery query) {
    return choose(document, query.narrow(selection, tags));
  }

  @Override
  public Tagging tag(String text) {
    return tag(Document.of(text));
  }

  @Override
  public Tagging rank(Document document, int k) {
    return rank(document, k, TagQuery.any());
  }

  /** Returns the best {@code k} of the tags that a query allows. */
  public Tagging rank(Document document, int k, TagQuery query) {
    return choose(document, query.narrow(top(k), tags));
  }

  @Override
  public Tagging rank(String text, int k) {
    return rank(Document.of(text), k);
  }

  @Override
  public List<Tagging> tagAll(List<Document> documents) {
    return tagAll(documents, TagQuery.any());
  }

  /** Chooses tags for each document, in order, under one query. */
  public List<Tagging> tagAll(List<Document> documents, TagQuery query) {
    return chooseAll(List.copyOf(documents), query.narrow(selection, tags));
  }

  @Override
  public List<Tagging> rankAll(List<Document> documents, int k) {
    return rankAll(documents, k, TagQuery.any());
  }

  /** Ranks tags for each document, in order, under one query. */
  public List<Tagging> rankAll(List<Document> documents, int k, TagQuery query) {
    return chooseAll(List.copyOf(documents), query.narrow(top(k), tags));
  }

  /**
   * Returns the words behind a tag for a document, whether the tag was chosen or not.
   *
   * @throws IllegalArgumentException if the model has no such tag
   */
  public Explanation explain(Document document, String tag) {
    TagDirectory.Entry found = tags.require(tag);
    UnaryOperator<String> spelling = spelling(TextCap.apply(document, model.maxCharacters()));
    return ask(
        document,
        scorer ->
            new Explanation(
                found.name(),
                scorer.probability(found),
                scorer.mentions(found),
                heaviestFirst(scorer.wordWeights(found, spelling)).toList()));
  }

  /**
   * Returns up to {@code count} of the words that speak most for a tag, as the model stores them.
   *
   * @throws IllegalArgumentException if the model has no such tag
   */
  public List<WeightedWord> strongestWords(String tag, int count) {
    TagDirectory.Entry found = tags.require(tag);
    Document empty = Document.of("");
    Map<String, Double> weights =
        ask(empty, scorer -> scorer.allWordWeights(found, spelling(empty)));
    return heaviestFirst(weights).takeWhile(word -> word.weight() > 0).limit(count).toList();
  }

  @Override
  public float[] nodeScores(Document document) {
    return joined().join(ask(document, Scorer::nodeScores));
  }

  /** Saves the model. If that fails part way, a file that was there is left whole. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, this::save);
  }

  /** Saves the model, and leaves the stream open. */
  public void save(OutputStream stream) throws IOException {
    ModelFile.write(id(), model, stream);
  }

  TagModel with(Model changed) {
    return changed.equals(model) ? this : new TagModel(changed, workers, null);
  }

  static int requireCharacters(int characters) {
    if (characters < 1) {
      throw new IllegalArgumentException("maxCharacters must be at least 1, not " + characters);
    }
    return characters;
  }

  private JoinedHierarchy joined() {
    JoinedHierarchy known = joined;
    if (known == null) {
      known = JoinedHierarchy.of(model);
      joined = known;
    }
    return known;
  }

  private static Selection top(int k) {
    return Selection.top(Policy.top(k).rule.most());
  }

  private UnaryOperator<String> spelling(Document document) {
    return model.base().features().extractor().spelling(document);
  }

  private static Stream<WeightedWord> heaviestFirst(Map<String, Double> weights) {
    return weights.entrySet().stream()
        .map(word -> new WeightedWord(word.getKey(), word.getValue()))
        .sorted(Comparator.comparingDouble(WeightedWord::weight).reversed());
  }

  private <T> T ask(Document document, Function<Scorer, T> question) {
    Scorer scorer = Objects.requireNonNullElseGet(idle.pollFirst(), () -> new Scorer(model));
    T answer = question.apply(scorer.read(document));
    // Not in a finally block: one that failed half way is not fit to use again.
    idle.addFirst(scorer);
    return answer;
  }

  private Tagging choose(Document document, Selection wanted) {
    return ask(document, scorer -> new Tagging(scorer.choose(wanted), scorer.knownShare()));
  }

  private List<Tagging> chooseAll(List<Document> documents, Selection wanted) {
    List<Tagging> results = new ArrayList<>(documents.size());
    workers
        .mapRanges(
            documents.size(),
            DOCUMENTS_PER_TASK,
            (from, to) -> documents.subList(from, to).stream().map(d -> choose(d, wanted)).toList())
        .forEach(results::addAll);
    return results;
  }
}
