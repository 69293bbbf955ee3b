package dev.folktag.classifiers;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.core.Hierarchy;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a model's {@link Settings}. An option is text, which is empty if it is not set.
 */
final class SettingsSection {
  static final String OUT_OF_RANGE = "its settings are out of range";

  private SettingsSection() {}

  static void write(Settings settings, SectionWriter out) throws IOException {
    out.section("OPTS");
    @Nullable Object[] options = {
      settings.learner() == null ? null : settings.learner().description(),
      settings.featuresPerClassifier(),
      settings.weighting(),
      settings.textWeighting(),
      settings.hierarchy(),
      settings.minDocumentFrequency(),
      settings.halfLife(),
      settings.highEffort(),
      settings.untaggedAsNegatives(),
      settings.seed()
    };
    for (Object option : options) {
      out.writeString(Objects.toString(option, ""));
      if (option instanceof HierarchyMethod.Supplied supplied) {
        writeTree(supplied.tree(), out);
      }
    }
    out.writeCount(settings.words().digests().size());
    for (long digest : new TreeSet<>(settings.words().digests())) {
      out.writeLong(digest);
    }
    out.writeStrings(settings.retired());
    out.writeStrings(settings.lost().stream().sorted().map(Setting::name).toList());
  }

  static Settings read(SectionReader in) throws IOException {
    in.section("OPTS");
    return new Settings(
        parse(in.readString(), BuiltIns::learner),
        parse(in.readString(), SettingsSection::count),
        parse(in.readString(), BuiltIns.WEIGHTINGS::get),
        parse(in.readString(), BuiltIns.WEIGHTINGS::get),
        readMethod(in),
        parse(in.readString(), SettingsSection::count),
        parse(in.readString(), SettingsSection::period),
        parse(in.readString(), Boolean::valueOf),
        parse(in.readString(), Boolean::valueOf),
        parse(in.readString(), Long::valueOf),
        readWords(in),
        in.readStrings(),
        readLost(in));
  }

  interface Parser<T> {
    /** Returns null, or throws, if no trainer could have had this value. */
    @Nullable T parse(String text);
  }

  static <T> @Nullable T parse(String text, Parser<T> parser) {
    if (text.isEmpty()) {
      return null;
    }
    try {
      T value = parser.parse(text);
      SectionReader.require(value != null, OUT_OF_RANGE);
      return value;
    } catch (NumberFormatException | DateTimeParseException e) {
      throw SectionReader.damaged(OUT_OF_RANGE);
    }
  }

  static @Nullable Integer count(String text) {
    int count = Integer.parseInt(text);
    return count > 0 ? count : null;
  }

  static @Nullable Duration period(String text) {
    Duration period = Duration.parse(text);
    return period.toSeconds() > 0 ? period : null;
  }

  private static void writeTree(Hierarchy tree, SectionWriter out) throws IOException {
    // No builder puts a tag on the root, so such a tree is stored under a new one.
    int shift = tree.tag(ROOT).isPresent() ? 1 : 0;
    out.writeCount(tree.size() - 1 + shift);
    for (int node = 1 - shift; node < tree.size(); node++) {
      out.writeCount(tree.parent(node) + shift);
      out.writeCount(tree.tag(node).isPresent() ? 1 : 0);
      out.writeString(tree.tag(node).orElse(tree.name(node)));
    }
  }

  private static @Nullable HierarchyMethod readMethod(SectionReader in) throws IOException {
    String method = in.readString();
    if (!method.equals("supplied")) {
      return parse(method, BuiltIns::method);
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
      throw SectionReader.damaged(OUT_OF_RANGE);
    }
    return HierarchyMethod.of(tree.build());
  }

  private static WordFilter readWords(SectionReader in) throws IOException {
    Set<Long> digests = new HashSet<>();
    for (int left = in.readCount(); left > 0; left--) {
      digests.add(in.readLong());
    }
    return WordFilter.of(digests);
  }

  private static Set<Setting> readLost(SectionReader in) throws IOException {
    Set<Setting> lost = new HashSet<>();
    for (int left = in.readCount(); left > 0; left--) {
      lost.add(in.readConstant(Setting.values()));
    }
    return Set.copyOf(lost);
  }
}
