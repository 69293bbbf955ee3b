package dev.folktag.classifiers.store;

import dev.folktag.classifiers.model.BuiltIns;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.Weighting;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes and reads a model's {@link Settings}: each option that is set, by name and type. */
final class SettingsSection {
  static final String OUT_OF_RANGE = "its settings are out of range";

  private interface Writing<T> {
    void write(SectionWriter out, T value) throws IOException;
  }

  private interface Reading<T> {
    /** Returns null, or throws, if no trainer could have had the value. */
    @Nullable T read(SectionReader in) throws IOException;
  }

  private record Field<T>(Option<T> option, Writing<T> writing, Reading<T> reading) {
    void write(Settings settings, SectionWriter out) throws IOException {
      out.writeString(option.name());
      writing.write(out, settings.get(option).orElseThrow());
    }

    Settings read(Settings settings, SectionReader in) throws IOException {
      return settings.with(option, required(reading.read(in)));
    }
  }

  private static final List<Field<?>> FIELDS =
      List.of(
          new Field<>(
              Option.LEARNER,
              (out, learner) -> out.writeString(learner.description()),
              in -> BuiltIns.learner(in.readString())),
          new Field<>(Option.HIERARCHY, SettingsSection::writeMethod, SettingsSection::readMethod),
          weighting(Option.WEIGHTING),
          weighting(Option.TEXT_WEIGHTING),
          count(Option.FEATURES_PER_CLASSIFIER),
          count(Option.MIN_DOCUMENT_FREQUENCY),
          flag(Option.HIGH_EFFORT),
          flag(Option.UNTAGGED_AS_NEGATIVES),
          new Field<>(
              Option.HALF_LIFE,
              (out, period) -> out.writeLong(period.toSeconds()),
              in -> positive(Duration.ofSeconds(in.readLong()))),
          new Field<>(Option.SEED, SectionWriter::writeLong, SectionReader::readLong),
          new Field<>(Option.RETIRED_TAGS, SectionWriter::writeStrings, SectionReader::readStrings),
          new Field<>(Option.DIGESTS, SettingsSection::writeDigests, SettingsSection::readDigests));

  private SettingsSection() {}

  static void write(Settings settings, SectionWriter out) throws IOException {
    List<Field<?>> set =
        FIELDS.stream().filter(field -> settings.get(field.option).isPresent()).toList();
    out.section("OPTS").writeCount(set.size());
    for (Field<?> field : set) {
      field.write(settings, out);
    }
    out.writeStrings(settings.lost().stream().map(Option::name).sorted().toList());
  }

  static Settings read(SectionReader in) throws IOException {
    Settings settings = Settings.NONE;
    for (int left = in.section("OPTS").readCount(); left > 0; left--) {
      String name = in.readString();
      Optional<Field<?>> field =
          FIELDS.stream().filter(one -> one.option.name().equals(name)).findAny();
      settings = required(field.orElse(null)).read(settings, in);
    }
    for (String name : in.readStrings()) {
      SectionReader.require(Settings.OWN_CODE.contains(new Option<>(name)), OUT_OF_RANGE);
      settings = settings.without(new Option<>(name), true);
    }
    return settings;
  }

  private static <T> T required(@Nullable T value) {
    return Optional.ofNullable(value).orElseThrow(() -> SectionReader.damaged(OUT_OF_RANGE));
  }

  static int positive(int count) {
    SectionReader.require(count > 0, OUT_OF_RANGE);
    return count;
  }

  static Duration positive(Duration period) {
    SectionReader.require(period.toSeconds() > 0, OUT_OF_RANGE);
    return period;
  }

  private static Field<Weighting> weighting(Option<Weighting> option) {
    return new Field<>(
        option,
        (out, weighting) -> out.writeString(weighting.toString()),
        in -> BuiltIns.WEIGHTINGS.get(in.readString()));
  }

  private static Field<Integer> count(Option<Integer> option) {
    return new Field<>(option, SectionWriter::writeCount, in -> positive(in.readCount()));
  }

  private static Field<Boolean> flag(Option<Boolean> option) {
    return new Field<>(option, (out, on) -> out.writeCount(on ? 1 : 0), in -> in.readCount() > 0);
  }

  private static void writeDigests(SectionWriter out, Set<Long> digests) throws IOException {
    out.writeCount(digests.size());
    for (long digest : new TreeSet<>(digests)) {
      out.writeLong(digest);
    }
  }

  private static Set<Long> readDigests(SectionReader in) throws IOException {
    Set<Long> digests = new HashSet<>();
    for (int left = in.readCount(); left > 0; left--) {
      digests.add(in.readLong());
    }
    return digests;
  }

  private static void writeMethod(SectionWriter out, HierarchyMethod method) throws IOException {
    out.writeString(method.toString());
    if (method instanceof HierarchyMethod.Supplied supplied) {
      Hierarchy tree = supplied.tree();
      // No builder puts a tag on the root, so such a tree is stored under a new one.
      int shift = tree.tag(Hierarchy.ROOT).isPresent() ? 1 : 0;
      out.writeCount(tree.size() - 1 + shift);
      for (int node = 1 - shift; node < tree.size(); node++) {
        out.writeCount(tree.parent(node) + shift);
        out.writeCount(tree.tag(node).isPresent() ? 1 : 0);
        out.writeString(tree.tag(node).orElse(tree.name(node)));
      }
    }
  }

  private static @Nullable HierarchyMethod readMethod(SectionReader in) throws IOException {
    String method = in.readString();
    if (!method.equals("supplied")) {
      return BuiltIns.method(method);
    }
    Hierarchy.Builder tree = Hierarchy.builder();
    try {
      for (int left = in.readCount(); left > 0; left--) {
        int parent = in.readCount();
        if (in.readCount() > 0) {
          tree.tag(parent, in.readString());
        } else {
          tree.group(parent, in.readString());
        }
      }
    } catch (IllegalArgumentException e) {
      return null;
    }
    return HierarchyMethod.of(tree.build());
  }
}
