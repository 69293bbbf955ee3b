package dev.folktag.classifiers.input;

import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.core.support.Workers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** Cuts the documents that training uses into batches of bounded size. */
final class Batches implements Iterator<List<Document>> {
  private static final int MOST_DOCUMENTS = 1024;
  private static final int MOST_CHARACTERS = 1 << 18;

  private final Iterator<Document> source;
  private final boolean keepUntagged;
  private List<Document> next = List.of();
  private int untagged;
  private long nanosReading;

  Batches(Iterator<Document> source, boolean keepUntagged) {
    this.source = source;
    this.keepUntagged = keepUntagged;
  }

  /** Returns the next batch without taking it; it is empty at the end. */
  List<Document> peek() {
    if (next.isEmpty()) {
      long start = System.nanoTime();
      next = read();
      nanosReading += System.nanoTime() - start;
    }
    return next;
  }

  private List<Document> read() {
    List<Document> batch = new ArrayList<>();
    long size = 0;
    while (batch.size() < MOST_DOCUMENTS && size < MOST_CHARACTERS && source.hasNext()) {
      Workers.checkInterrupted();
      Document document = source.next();
      if (document.tags().isEmpty() && !keepUntagged) {
        untagged++;
      } else {
        batch.add(document);
        size +=
            document.text().length() + (long) document.vector().map(SparseVector::size).orElse(0);
      }
    }
    return batch;
  }

  @Override
  public boolean hasNext() {
    return !peek().isEmpty();
  }

  @Override
  public List<Document> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    List<Document> batch = next;
    next = List.of();
    return batch;
  }

  int untagged() {
    return untagged;
  }

  Duration reading() {
    return Duration.ofNanos(nanosReading);
  }
}
