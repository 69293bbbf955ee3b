package dev.folktag.weblog.store;

import dev.folktag.core.Document;
import dev.folktag.weblog.crawl.Feed;
import java.net.URI;
import java.time.Instant;
import java.util.List;

/** The subscriptions, and where the crawler left off with each. */
public final class Feeds {
  private final Database database;
  private final Articles articles;

  Feeds(Database database, Articles articles) {
    this.database = database;
    this.articles = articles;
  }

  /** Subscribes to feeds, and returns how many are new. */
  public int add(List<URI> urls) {
    String insert = "INSERT OR IGNORE INTO feeds (url, due) VALUES (?, 0)";
    return database.write(
        handle -> urls.stream().mapToInt(url -> handle.execute(insert, url.toString())).sum());
  }

  /** Unsubscribes from a feed, and returns whether there was anything to remove. */
  public boolean remove(String url, boolean withArticles) {
    return database.write(
        handle -> {
          int removed = handle.execute("DELETE FROM feeds WHERE url = ?", url);
          if (withArticles) {
            removed += handle.execute("DELETE FROM articles WHERE feed = ?", url);
            Database.revise(handle);
          }
          return removed > 0;
        });
  }

  /** Returns every feed, the longest due first. */
  public List<Feed> all() {
    return dueAt(Instant.ofEpochMilli(Long.MAX_VALUE));
  }

  /** Returns the feeds that are due at a time, the longest due first. */
  public List<Feed> dueAt(Instant time) {
    return database.read(
        handle ->
            handle
                .select("SELECT * FROM feeds WHERE due <= ? ORDER BY due, url", time.toEpochMilli())
                .map(
                    (row, context) ->
                        new Feed(
                            URI.create(row.getString("url")),
                            row.getString("etag"),
                            row.getString("last_modified"),
                            row.getInt("failures"),
                            Instant.ofEpochMilli(row.getLong("due")),
                            row.getString("problem")))
                .list());
  }

  /**
   * Stores a visit, and returns how many of its articles are new. It is one transaction, or a kill
   * could leave an ETag that hides articles which were never stored.
   */
  public int visited(Feed feed, List<Document> documents) {
    return database.write(
        handle -> {
          int subscribed =
              handle.execute(
                  "UPDATE feeds SET etag = ?, last_modified = ?, failures = ?, due = ?, problem = ?"
                      + " WHERE url = ?",
                  feed.etag(),
                  feed.lastModified(),
                  feed.failures(),
                  feed.due().toEpochMilli(),
                  feed.problem(),
                  feed.url().toString());
          return subscribed == 0 ? 0 : articles.add(handle, feed.url().toString(), documents);
        });
  }
}
