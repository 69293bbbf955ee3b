package dev.folktag.core.internal;

import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Finds documents that say nearly the same, so that none is tested on a model that learned from its
 * copy. Two are near copies if they share two fifths of their words and word pairs, and not just
 * the common ones, such as a template's.
 *
 * <p>Only documents that share a {@linkplain #keys key} are compared, so the work is linear, and a
 * cluster can spread it by key. The result does not depend on the documents' order.
 */
public final class NearCopies implements Serializable {
  /** About this many sketches are enough to show what is common. */
  public static final int SAMPLE = 10_000;

  private static final long serialVersionUID = 1;
  private static final double LEAST_SHARED = 0.4;
  private static final double LEAST_UNCOMMON_SHARED = 0.3;
  private static final double COMMON_SHARE = 0.005;
  private static final int COMMON_FROM = 8;
  private static final int HASHES_IN_KEYS = 4;
  private static final int MOST_COMPARED = 16;
  private static final int SLICES = 64;
  private static final int SKETCHES_PER_TASK = 1 << 13;

  private final IntOpenHashSet common = new IntOpenHashSet();

  /** Says that one {@linkplain Sketch#content content} is a near copy of a lower one. */
  public record Link(long copy, long of) implements Serializable {}

  /** Learns what is common from a sample of a corpus. */
  public NearCopies(List<Sketch> sample) {
    LongOpenHashSet contents = new LongOpenHashSet();
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    for (Sketch sketch : sample) {
      if (contents.add(sketch.content())) {
        for (int hash : sketch.hashes()) {
          counts.addTo(hash, 1);
        }
      }
    }
    double least = Math.max(COMMON_FROM, COMMON_SHARE * contents.size());
    counts
        .int2IntEntrySet()
        .fastForEach(
            count -> {
              if (count.getIntValue() >= least) {
                common.add(count.getIntKey());
              }
            });
  }

  /** Returns, for each document, the position of the first of its near copies, or its own. */
  public static int[] firsts(List<Sketch> sketches, Workers workers) {
    List<Sketch> sample =
        sketches.stream().filter(s -> isSampled(s, (double) SAMPLE / sketches.size())).toList();
    Long2LongOpenHashMap groupOf = followLowest(new NearCopies(sample).links(sketches, workers));
    Long2IntOpenHashMap firstOfGroup = new Long2IntOpenHashMap(sketches.size());
    int[] firsts = new int[sketches.size()];
    int[] sizes = new int[firsts.length];
    for (int i = 0; i < firsts.length; i++) {
      long content = sketches.get(i).content();
      firstOfGroup.defaultReturnValue(i);
      firsts[i] = firstOfGroup.putIfAbsent(groupOf.getOrDefault(content, content), i);
      sizes[firsts[i]]++;
    }
    for (int i = 0; i < firsts.length; i++) {
      if (sketches.get(i).isStockPhrase(sizes[firsts[i]])) {
        firsts[i] = i;
      }
    }
    return firsts;
  }

  /** Returns whether a sketch is in a sample of some share of a corpus. */
  public static boolean isSampled(Sketch sketch, double share) {
    return Seeds.fraction(sketch.content()) < share;
  }

  /**
   * Returns the group of each content that is a near copy, which is named by the lowest content in
   * it. A content follows only its lowest link: following all would chain the paraphrases of a
   * common question into one group.
   */
  public static Map<Long, Long> groups(List<Link> links) {
    return followLowest(links);
  }

  private static Long2LongOpenHashMap followLowest(List<Link> links) {
    Long2LongOpenHashMap lowest = new Long2LongOpenHashMap();
    for (Link link : links) {
      lowest.put(link.copy, Math.min(link.of, lowest.getOrDefault(link.copy, link.of)));
    }
    long[] copies = lowest.keySet().toLongArray();
    Arrays.sort(copies);
    for (long copy : copies) {
      lowest.put(copy, lowest.getOrDefault(lowest.get(copy), lowest.get(copy)));
    }
    return lowest;
  }

  /** Returns a key for each pair of a sketch's lowest uncommon hashes. Near copies share one. */
  public int[] keys(Sketch sketch) {
    int[] lowest = new int[HASHES_IN_KEYS];
    int[] keys = new int[HASHES_IN_KEYS * HASHES_IN_KEYS];
    int count = 0;
    for (int i = 0, found = 0; i < sketch.hashes().length && found < lowest.length; i++) {
      int hash = sketch.hashes()[i];
      if (!common.contains(hash)) {
        for (int earlier = 0; earlier < found; earlier++) {
          keys[count++] = (lowest[earlier] * 0x9E3779B9 + hash) & Integer.MAX_VALUE;
        }
        lowest[found++] = hash;
      }
    }
    return Arrays.copyOf(keys, count);
  }

  /** Returns the links among sketches that share a key. */
  public List<Link> linksAmong(List<Sketch> alike) {
    List<Sketch> sorted = new ArrayList<>(alike);
    sorted.sort(Comparator.comparingLong(Sketch::content));
    List<Sketch> originals = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < sorted.size(); i++) {
      Sketch sketch = sorted.get(i);
      if (i > 0 && sketch.content() == sorted.get(i - 1).content()) {
        continue;
      }
      int match = 0;
      while (match < originals.size() && !areNear(originals.get(match), sketch)) {
        match++;
      }
      if (match < originals.size()) {
        links.add(new Link(sketch.content(), originals.get(match).content()));
      } else if (originals.size() < MOST_COMPARED) {
        originals.add(sketch);
      }
    }
    return links;
  }

  private List<Link> links(List<Sketch> sketches, Workers workers) {
    List<LongArrayList[]> parts =
        workers.mapRanges(
            sketches.size(), SKETCHES_PER_TASK, (from, to) -> slicedKeys(sketches, from, to));
    return workers
        .map(
            SLICES,
            slice -> {
              LongArrayList entries = new LongArrayList();
              parts.forEach(part -> entries.addAll(part[slice]));
              return linksInSlice(entries.toLongArray(), sketches);
            })
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  /** An entry is a key above a sketch's position. */
  private LongArrayList[] slicedKeys(List<Sketch> sketches, int from, int to) {
    LongArrayList[] slices = new LongArrayList[SLICES];
    Arrays.setAll(slices, slice -> new LongArrayList());
    for (int i = from; i < to; i++) {
      for (int key : keys(sketches.get(i))) {
        slices[key % SLICES].add((long) key << 32 | i);
      }
    }
    return slices;
  }

  private List<Link> linksInSlice(long[] entries, List<Sketch> sketches) {
    Arrays.sort(entries);
    List<Link> links = new ArrayList<>();
    for (int from = 0, to = 1; from < entries.length; from = to++) {
      while (to < entries.length && entries[to] >>> 32 == entries[from] >>> 32) {
        to++;
      }
      if (to - from > 1) {
        List<Sketch> alike = new ArrayList<>(to - from);
        for (int i = from; i < to; i++) {
          alike.add(sketches.get((int) entries[i]));
        }
        links.addAll(linksAmong(alike));
      }
    }
    return links;
  }

  private boolean areNear(Sketch one, Sketch other) {
    return sharesAtLeast(LEAST_SHARED, one.hashes(), other.hashes(), false)
        && sharesAtLeast(LEAST_UNCOMMON_SHARED, one.hashes(), other.hashes(), true);
  }

  /** A full sketch does not say which higher hashes its document has. */
  private static int highestKnown(int[] hashes) {
    return hashes.length == Sketch.SIZE ? hashes[Sketch.SIZE - 1] : Integer.MAX_VALUE;
  }

  private boolean sharesAtLeast(double share, int[] one, int[] other, boolean onlyUncommon) {
    int highest = Math.min(highestKnown(one), highestKnown(other));
    int both = 0;
    int either = 0;
    for (int i = 0, j = 0; i < one.length || j < other.length; ) {
      long a = i < one.length ? one[i] : Long.MAX_VALUE;
      long b = j < other.length ? other[j] : Long.MAX_VALUE;
      if (Math.min(a, b) > highest) {
        break;
      }
      if (!onlyUncommon || !common.contains((int) Math.min(a, b))) {
        either++;
        both += a == b ? 1 : 0;
      }
      i += a <= b ? 1 : 0;
      j += b <= a ? 1 : 0;
    }
    return both >= share * either;
  }
}
