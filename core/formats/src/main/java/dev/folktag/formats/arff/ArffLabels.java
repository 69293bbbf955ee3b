package dev.folktag.formats.arff;

import dev.folktag.formats.arff.ArffAttribute.Kind;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the positions of the attributes that are labels, which ARFF itself has no way to mark. */
final class ArffLabels {
  private static final Pattern MEKA_COUNT = Pattern.compile("[\\s:'\"]-C\\s++(-?\\d{1,18})");

  /** Weka adds each filter to the relation's name, with options that may have their own -C. */
  private static final Pattern FILTERS = Pattern.compile("-[wm]eka\\.filters\\.(?:(?!:\\s).)*+");

  private static final Pattern USUAL_NAME =
      Pattern.compile("(?i)class|@@class@@|tags?|labels?|category|categories|keywords");

  private ArffLabels() {}

  static BitSet find(ArffHeader header, Source source) {
    List<String> columns = source.options().columns(Field.TAGS);
    if (!columns.isEmpty()) {
      BitSet labels = new BitSet();
      columns.forEach(name -> labels.set(header.position(name)));
      return labels;
    }
    Optional<Path> given = source.options().labelsFile();
    Matcher count = MEKA_COUNT.matcher(FILTERS.matcher(header.relation()).replaceFirst(""));
    if (given.isEmpty() && count.find()) {
      return counted(Long.parseLong(count.group(1)), header.attributes().size());
    }
    return given
        .or(() -> source.file().flatMap(MulanLabelsFile::beside))
        .map(file -> listed(file, header))
        .orElseGet(() -> usuallyNamed(header));
  }

  private static BitSet counted(long count, int attributes) {
    if (Math.abs(count) > attributes) {
      throw new IllegalArgumentException(
          "@relation says -C " + count + ", but there are only " + attributes + " attributes");
    }
    BitSet labels = new BitSet();
    int length = (int) Math.abs(count);
    int first = count < 0 ? attributes - length : 0;
    labels.set(first, first + length);
    return labels;
  }

  private static BitSet listed(Path file, ArffHeader header) {
    Set<String> listed = MulanLabelsFile.read(file);
    List<String> names = header.names();
    Set<String> known = new HashSet<>(names);
    for (String label : listed) {
      if (!known.contains(label)) {
        throw new IllegalArgumentException(
            (file + " lists the label " + Lines.quote(label) + ", which is not an attribute; ")
                + "name the right file with ReadOptions.withLabelsFile");
      }
    }
    BitSet labels = new BitSet();
    for (int i = 0; i < names.size(); i++) {
      labels.set(i, listed.contains(names.get(i)));
    }
    return labels;
  }

  /** A flag is no candidate: in a bag of words, "class" is just a word. */
  private static BitSet usuallyNamed(ArffHeader header) {
    BitSet labels = new BitSet();
    for (int i = 0; i < header.attributes().size(); i++) {
      ArffAttribute attribute = header.attributes().get(i);
      labels.set(
          i, attribute.kind() == Kind.NOMINAL && USUAL_NAME.matcher(attribute.name()).matches());
    }
    return labels;
  }
}
