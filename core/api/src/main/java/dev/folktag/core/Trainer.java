package dev.folktag.core;

/** Learns a tagger from tagged documents. */
@FunctionalInterface
public interface Trainer {
  /**
   * Learns from a corpus.
   *
   * @throws FolktagException if nothing can be learned from it
   * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
   */
  Tagger train(Corpus corpus);
}
