package dev.folktag.core.folksonomy;

import static java.util.Comparator.comparingInt;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.Spellings.Spelling;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a corpus's tags are distributed, as in section 3.2.3 of Wirantono (2009).
 *
 * @param documents the number of documents, tagged or not
 * @param untagged the number of documents without tags
 * @param tags the rank-frequency curve: every tag, commonest first, and ties by name
 */
public record CorpusStatistics(int documents, int untagged, List<TagFrequency> tags) {
  /** Copies the list. */
  public CorpusStatistics {
    tags = List.copyOf(tags);
  }

  /** Makes one pass over a corpus. Spellings of the same tag count together. */
  public static CorpusStatistics of(Corpus corpus) {
    Counter counter = new Counter();
    corpus.forEach(counter::add);
    return counter.finish();
  }

  /** Returns the mean number of tags on a tagged document, or 0 if there is none. */
  public double tagsPerDocument() {
    double uses = tags.stream().mapToLong(TagFrequency::documents).sum();
    return uses / Math.max(1, documents - untagged);
  }

  /** Returns the fit to the rank-frequency curve, or nothing if there are fewer than two tags. */
  public Optional<PowerLaw> powerLaw() {
    int[] frequencies = tags.stream().mapToInt(TagFrequency::documents).toArray();
    return frequencies.length < 2 ? Optional.empty() : Optional.of(PowerLaw.fit(frequencies));
  }

  private static final class Counter {
    private final Spellings spellings = new Spellings();
    private final Int2IntOpenHashMap documentsByTag = new Int2IntOpenHashMap();
    private int documents;
    private int untagged;

    void add(Document document) {
      Workers.checkInterrupted();
      documents++;
      untagged += document.tags().isEmpty() ? 1 : 0;
      IntSet seen = new IntOpenHashSet(document.tags().size());
      for (String name : document.tags()) {
        Spelling spelling = spellings.find(name);
        if (seen.add(spelling.tag)) {
          spellings.count(spelling);
          documentsByTag.addTo(spelling.tag, 1);
        }
      }
    }

    CorpusStatistics finish() {
      List<String> names = spellings.names();
      List<TagFrequency> curve =
          IntStream.range(0, names.size())
              .mapToObj(tag -> new TagFrequency(names.get(tag), documentsByTag.get(tag)))
              .sorted(
                  comparingInt(TagFrequency::documents).reversed().thenComparing(TagFrequency::tag))
              .toList();
      return new CorpusStatistics(documents, untagged, curve);
    }
  }
}
