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
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trained tagger. It is immutable: share it between threads. A document with no feature that the
 * model knows gets no tags, ranked or chosen.
 */
public final class TagModel implements Tagger, NodeScorer {
  private static final int DOCUMENTS_PER_TASK = 64;

  private final ModelInfo info;
  private final ModelContent content;
  private final Settings settings;
  private final Layers layers;
  private final Chooser chooser;
  private final Workers workers;
  private final TaggerPool pool;
  private volatile @Nullable String id;
  private volatile @Nullable JoinedHierarchy joined;

  TagModel(
      ModelInfo info,
      ModelContent content,
      Settings settings,
      Workers workers,
      @Nullable String id) {
    this.info = info;
    this.content = content;
    this.settings = settings;
    this.workers = workers;
    this.id = id;
    layers = content.layers();
    chooser = Chooser.of(content.policy(), layers);
    pool = new TaggerPool(layers, content.maxCharacters());
  }

  /** Returns a fingerprint of all that decides this model's answers, its policy included. */
  public String id() {
    String known = id;
    if (known == null) {
      known = content.id();
      id = known;
    }
    return known;
  }

  /** Returns how this model was made. */
  public ModelInfo info() {
    return info;
  }

  @Override
  public List<String> tags() {
    return layers.names();
  }

  @Override
  public String tagKey(String name) {
    return layers.key(name);
  }

  @Override
  public OptionalInt trainingDocuments() {
    return OptionalInt.of(info.documents());
  }

  /** Returns every word and other feature that the model holds, as it stores them. */
  public Stream<String> vocabulary() {
    return layers.vocabulary();
  }

  @Override
  public Hierarchy hierarchy() {
    return joined().hierarchy();
  }

  /** Returns how this model chooses tags. */
  public Policy policy() {
    return content.policy();
  }

  /** Returns the least probability of a chosen tag, unless the policy gives that tag its own. */
  public double threshold() {
    return chooser.threshold();
  }

  @Override
  public OptionalDouble threshold(String tag) {
    return layers.find(tag).stream()
        .mapToDouble(found -> chooser.thresholds().getOrDefault(found.name(), threshold()))
        .findFirst();
  }

  @Override
  public OptionalDouble fixedThreshold(String tag) {
    OptionalDouble threshold = threshold(tag);
    boolean own =
        layers
            .find(tag)
            .map(Layers.Tag::name)
            .filter(chooser.thresholds()::containsKey)
            .isPresent();
    return own || policy().fixesThreshold() ? threshold : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble precisionTarget() {
    return policy().precisionTarget();
  }

  @Override
  public int maxTags() {
    return chooser.most();
  }

  /** Returns this model with another way of choosing tags. Nothing is retrained or copied. */
  public TagModel withPolicy(Policy policy) {
    return new TagModel(
        info,
        new ModelContent(layers, requireNonNull(policy, "policy"), content.maxCharacters()),
        settings,
        workers,
        null);
  }

  /** Returns this model with another limit on the characters that it reads of a document. */
  public TagModel withMaxCharacters(int characters) {
    return new TagModel(
        info,
        new ModelContent(layers, policy(), requireCharacters(characters)),
        settings,
        workers,
        null);
  }

  /**
   * Returns this model without some tags. The others keep their probabilities. They stay retired in
   * every later training from this model, until {@link FolktagTrainer#learnTags} names them.
   *
   * @throws IllegalArgumentException if the model lacks one of them, or has no other
   */
  public TagModel withoutTags(Collection<String> tags) {
    tags.forEach(layers::require);
    Layers rest = layers.without(tags);
    if (rest.names().isEmpty()) {
      throw new IllegalArgumentException("a model must keep at least one tag");
    }
    Stream<String> retired = Stream.concat(retiredTags().stream(), layers.spell(tags).stream());
    return withLayers(rest, settings.withRetired(retired.sorted().toList()));
  }

  /** Returns the tags that were {@linkplain #withoutTags retired}. */
  public List<String> retiredTags() {
    return settings.retired();
  }

  /** Returns this model with the threads that tag a batch borrowed from an executor. */
  public TagModel withExecutor(Executor executor) {
    return new TagModel(info, content, settings, workers.on(executor), id);
  }

  /** Returns this model with a limit on the threads that tag a batch; the default is all. */
  public TagModel withThreads(int threads) {
    return new TagModel(info, content, settings, workers.withThreads(threads), id);
  }

  @Override
  public Tagging tag(Document document) {
    return choose(document, chooser, List.of());
  }

  /** Chooses tags for a document, knowing and allowing what a query says. */
  public Tagging tag(Document document, TagQuery query) {
    return choose(document, chooser.restrictedTo(query, layers), query.given);
  }

  @Override
  public Tagging tag(String text) {
    return tag(Document.of(text));
  }

  @Override
  public Tagging rank(Document document, int k) {
    return choose(document, Chooser.top(k), List.of());
  }

  /** Returns the best {@code k} of the tags that a query allows. */
  public Tagging rank(Document document, int k, TagQuery query) {
    return choose(document, Chooser.top(k).restrictedTo(query, layers), query.given);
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
    Layers.Tag found = layers.require(tag);
    return pool.use(all -> all.get(found.layer()).explain(document, found.number()));
  }

  /**
   * Returns up to {@code count} of the words that speak most for a tag, as the model stores them.
   *
   * @throws IllegalArgumentException if the model has no such tag
   */
  public List<WeightedWord> strongestWords(String tag, int count) {
    Layers.Tag found = layers.require(tag);
    return pool.use(all -> all.get(found.layer()).strongestWords(found.number(), count));
  }

  @Override
  public float[] nodeScores(Document document) {
    return joined()
        .join(pool.use(all -> all.stream().map(tagger -> tagger.nodeScores(document)).toList()));
  }

  /** Saves the model. If that fails part way, a file that was there is left whole. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, this::save);
  }

  /** Saves the model, and leaves the stream open. */
  public void save(OutputStream stream) throws IOException {
    SectionWriter out = new SectionWriter(stream);
    new ModelHeader(id(), info).write(out);
    content.write(out);
    SettingsSection.write(settings, out);
    out.finish();
  }

  static TagModel read(SectionReader in, List<FeatureExtractor> extractors) throws IOException {
    ModelHeader header = ModelHeader.read(in);
    ModelContent content = ModelContent.read(in, extractors);
    Settings settings =
        in.version() == 1
            ? Format1Settings.of(header.info(), content.layers().base())
            : SettingsSection.read(in);
    in.finish();
    return new TagModel(header.info(), content, settings, Workers.all(), header.id());
  }

  ModelContent content() {
    return content;
  }

  Settings settings() {
    return settings;
  }

  TagModel withLayers(Layers changed, Settings now) {
    return new TagModel(
        info.recounted(changed),
        new ModelContent(changed, policy(), content.maxCharacters()),
        now.withRetired(now.retired().stream().filter(tag -> changed.find(tag).isEmpty()).toList()),
        workers,
        null);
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
      known = JoinedHierarchy.of(layers);
      joined = known;
    }
    return known;
  }

  private Tagging choose(Document document, Chooser chooser, List<String> given) {
    return pool.use(all -> pool.choose(all, document, chooser, given));
  }

  private List<Tagging> chooseAll(List<Document> documents, Chooser chooser) {
    List<Tagging> results = new ArrayList<>(documents.size());
    workers
        .mapRanges(
            documents.size(),
            DOCUMENTS_PER_TASK,
            (from, to) ->
                pool.use(
                    all ->
                        documents.subList(from, to).stream()
                            .map(d -> pool.choose(all, d, chooser, List.of()))
                            .toList()))
        .forEach(results::addAll);
    return results;
  }
}
