package dev.folktag.classifiers;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.names.TagNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model's tags and what gives them: a full training, and one more layer for each later addition.
 * Layers share nothing, not even the norm of a document, so adding one changes no other tag. A
 * retired tag stays in its layer without a name, for the same reason.
 */
final class Layers {
  /** A tag, and where it is. */
  record Tag(String name, int layer, int number) {}

  private final List<ModelParts> all;
  private final boolean exact;
  private final List<String> names;
  private final UnaryOperator<String> identity;

  /** Made when first needed, since plain tagging never looks a tag up by name. */
  private volatile @Nullable Map<String, Tag> byKey;

  Layers(List<ModelParts> all, boolean exact) {
    this.all = List.copyOf(all);
    this.exact = exact;
    names =
        all.stream()
            .flatMap(layer -> layer.tags().stream())
            .filter(name -> !name.isEmpty())
            .toList();
    identity = TagNames.identity(exact, names);
  }

  List<ModelParts> all() {
    return all;
  }

  ModelParts base() {
    return all.get(0);
  }

  List<String> names() {
    return names;
  }

  /** Returns each feature once, from the first layer that has it. */
  Stream<String> vocabulary() {
    List<Vocabulary> each = all.stream().map(layer -> layer.features().vocabulary()).toList();
    return IntStream.range(0, each.size())
        .boxed()
        .flatMap(
            layer ->
                IntStream.range(0, each.get(layer).size())
                    .mapToObj(each.get(layer)::name)
                    .filter(
                        name ->
                            layer == 0
                                || each.subList(0, layer).stream()
                                    .allMatch(v -> v.find(name) == Vocabulary.UNKNOWN)));
  }

  boolean exact() {
    return exact;
  }

  String key(String name) {
    return identity.apply(name);
  }

  Optional<Tag> find(String name) {
    Map<String, Tag> known = byKey;
    if (known == null) {
      known = new HashMap<>();
      for (int layer = 0; layer < all.size(); layer++) {
        List<String> tags = all.get(layer).tags();
        for (int number = 0; number < tags.size(); number++) {
          known.put(key(tags.get(number)), new Tag(tags.get(number), layer, number));
        }
      }
      known.remove("");
      byKey = known;
    }
    return Optional.ofNullable(known.get(key(name)));
  }

  Tag require(String name) {
    return find(name)
        .orElseThrow(() -> new IllegalArgumentException("the model has no tag \"" + name + "\""));
  }

  /** Returns a new set of the model's own spellings of those of some tags that it has. */
  Set<String> spell(Collection<String> names) {
    Set<String> spelled = new HashSet<>();
    names.forEach(name -> find(name).ifPresent(tag -> spelled.add(tag.name())));
    return spelled;
  }

  /** Returns the numbers in one layer of some tags. */
  int[] numbers(Collection<String> names, int layer) {
    return names.stream()
        .flatMap(name -> find(name).stream())
        .filter(tag -> tag.layer == layer)
        .mapToInt(Tag::number)
        .distinct()
        .toArray();
  }

  /** Retires the tags that it has of these, and drops an added layer that has none left. */
  Layers without(Collection<String> retired) {
    Set<String> spelled = spell(retired);
    List<ModelParts> kept = new ArrayList<>();
    for (ModelParts layer : all) {
      ModelParts rest =
          layer.tags().stream().anyMatch(spelled::contains) ? layer.without(spelled) : layer;
      if (kept.isEmpty() || !rest.tags().stream().allMatch(String::isEmpty)) {
        kept.add(rest);
      }
    }
    return new Layers(kept, exact);
  }

  /** Adds a layer, whose tags replace any of the same name. */
  Layers plus(ModelParts layer) {
    List<ModelParts> more = new ArrayList<>(without(layer.tags()).all);
    more.add(layer);
    return new Layers(more, exact);
  }

  void write(SectionWriter out) throws IOException {
    out.section("LAYR");
    out.writeCount(exact ? 1 : 0);
    out.writeCount(all.size());
    for (ModelParts layer : all) {
      layer.write(out);
    }
  }

  static Layers read(SectionReader in, List<FeatureExtractor> extractors) throws IOException {
    in.section("LAYR");
    boolean exact = in.readCount() > 0;
    List<ModelParts> all = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      FeatureExtractor shared = all.isEmpty() ? null : all.get(0).features().extractor();
      all.add(ModelParts.read(in, FeatureSpace.read(in, extractors, shared)));
    }
    Layers layers = new Layers(all, exact);
    SectionReader.require(!layers.names.isEmpty(), "it has no tags");
    Set<String> keys = new HashSet<>(Set.of(""));
    for (String name : layers.names) {
      SectionReader.require(keys.add(layers.key(name)), "a tag is blank or listed twice");
    }
    return layers;
  }
}
