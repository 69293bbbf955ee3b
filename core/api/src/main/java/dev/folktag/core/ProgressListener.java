package dev.folktag.core;

/** Hears how long work is going. Calls come one at a time, though not always from one thread. */
@FunctionalInterface
public interface ProgressListener {
  /** Ignores all progress. */
  ProgressListener NONE = (stage, done, total) -> {};

  /**
   * Reports that a stage has done this much.
   *
   * @param stage a word for the work in hand, such as "reading"
   * @param total the whole of the stage in the units of {@code done}, or -1 if it is not known
   */
  void progress(String stage, long done, long total);
}
