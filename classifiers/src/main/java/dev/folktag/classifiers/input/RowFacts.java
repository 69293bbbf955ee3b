package dev.folktag.classifiers.input;

import dev.folktag.core.Document;
import dev.folktag.core.support.Seeds;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * What training remembers of each document besides its features and tags.
 *
 * @param ids a hash of its id, or of its text if it has no id
 * @param sources a hash of its site, else of its author, else the same as its id
 * @param words how many words it has, known or not
 */
public record RowFacts(long[] ids, long[] sources, int[] words) {
  static final class Builder {
    private final LongArrayList ids = new LongArrayList();
    private final LongArrayList sources = new LongArrayList();
    private final IntArrayList words = new IntArrayList();

    void add(Document document, int wordCount) {
      String name = document.id();
      if (name.isEmpty()) {
        name =
            document.title() + document.text() + document.vector().map(Object::toString).orElse("");
      }
      String source = document.site().isEmpty() ? document.author() : document.site();
      long id = Seeds.derive(0, name);
      ids.add(id);
      sources.add(source.isEmpty() ? id : Seeds.derive(1, source));
      words.add(wordCount);
    }

    int size() {
      return ids.size();
    }

    RowFacts build() {
      return new RowFacts(ids.toLongArray(), sources.toLongArray(), words.toIntArray());
    }
  }
}
