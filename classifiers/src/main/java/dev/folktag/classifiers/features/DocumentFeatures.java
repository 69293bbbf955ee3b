package dev.folktag.classifiers.features;

import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** One document's features under one vocabulary, and how well that knows it. For one thread. */
public final class DocumentFeatures {
  /** What a feature is to its document; see {@link FeatureExtractor.Sink}. */
  public enum Role {
    WORD,
    CONTEXT,
    OTHER
  }

  private final FeatureRow row = new FeatureRow();
  private final Rarities rarities;
  private final Sums words = new Sums();
  private final Sums others = new Sums();
  private final IntArrayList contexts = new IntArrayList();

  public DocumentFeatures(Rarities rarities) {
    this.rarities = rarities;
  }

  public void clear() {
    row.clear();
    words.clear();
    others.clear();
    contexts.clear();
  }

  /** Counts a feature, whose id may be {@link Vocabulary#UNKNOWN}. */
  public void add(int id, float count, Role role) {
    int before = row.size();
    if (id != Vocabulary.UNKNOWN) {
      row.add(id, count);
    }
    if (role == Role.WORD) {
      words.add(id, count);
    } else if (role == Role.CONTEXT) {
      if (row.size() > before) {
        contexts.add(id);
      }
    } else if (words.total == 0) {
      others.add(id, 1);
    }
  }

  /** Returns the known features: counts, until {@link FeatureSpace#weigh} has made them weights. */
  public FeatureRow row() {
    return row;
  }

  /** Returns the number of words, known or not. */
  public int words() {
    return (int) words.total;
  }

  /** Returns whether any feature is known besides context, such as the date. */
  public boolean hasContent() {
    return row.size() > contexts.size();
  }

  public boolean isContext(int id) {
    return contexts.contains(id);
  }

  public Coverage coverage() {
    Sums sums = words.total > 0 ? words : others;
    return new Coverage(sums.known, sums.total, sums.surprise);
  }

  private final class Sums {
    float known;
    float total;
    float surprise;

    void add(int id, float times) {
      total += times;
      known += id == Vocabulary.UNKNOWN ? 0 : times;
      surprise += times * rarities.of(id);
    }

    void clear() {
      known = 0;
      total = 0;
      surprise = 0;
    }
  }
}
