package dev.folktag.weblog.store;

import java.nio.file.Path;
import java.time.Clock;

/**
 * Everything that an installation knows. Threads and processes may share it, and each change is one
 * transaction, so a kill at any moment leaves it whole.
 */
public final class Store implements AutoCloseable {
  private final Database database;
  private final Models models;
  private final Articles articles;
  private final Feeds feeds;

  /**
   * Opens a file, or creates it.
   *
   * @throws FolktagException if it is another program's, or of a newer schema
   */
  public Store(Path file, Clock clock) {
    database = new Database(file);
    models = new Models(database);
    articles = new Articles(database, models, clock);
    feeds = new Feeds(database, articles);
  }

  /** Returns the subscriptions. */
  public Feeds feeds() {
    return feeds;
  }

  /** Returns the articles. */
  public Articles articles() {
    return articles;
  }

  /** Returns the model, its settings, and how training went. */
  public Models models() {
    return models;
  }

  /**
   * Returns a number that grows whenever articles, their tags, the settings or the model change.
   */
  public long revision() {
    return database.revision();
  }

  @Override
  public void close() {
    database.close();
  }
}
