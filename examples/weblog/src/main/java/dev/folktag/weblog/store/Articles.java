package dev.folktag.weblog.store;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** The articles, each stored once, and tagged in the transaction that stores it. */
public final class Articles {
  /** Enough to share the cost of a commit, and few enough not to keep other writers waiting. */
  private static final int BATCH = 1000;

  /** A category's name must fit in an address, beside others. */
  private static final int NAME_CHARACTERS = 120;

  private static final String SELECT =
      "SELECT id, time, categories, predicted, published, site, author, url, title, text, links"
          + " FROM labels JOIN articles USING (id) WHERE ";

  private final Database database;
  private final Models models;
  private final Clock clock;

  Articles(Database database, Models models, Clock clock) {
    this.database = database;
    this.models = models;
    this.clock = clock;
  }

  /**
   * Stores a corpus, and returns how many of its documents are new. After an error, the batches
   * before it stay, and adding the corpus again completes it.
   */
  public long add(Corpus corpus) {
    long added = 0;
    try (Stream<Document> documents = corpus.documents()) {
      for (Iterator<Document> rest = documents.iterator(); rest.hasNext(); ) {
        List<Document> batch = new ArrayList<>();
        while (batch.size() < BATCH && rest.hasNext()) {
          batch.add(requireText(rest.next()));
        }
        added += database.write(handle -> add(handle, null, batch));
      }
    }
    return added;
  }

  /** Returns how many articles there are. */
  public long count() {
    return database.read(handle -> Database.number(handle, "SELECT count(*) FROM labels"));
  }

  /** Returns those of these articles that exist, in the order given. */
  public List<Article> find(List<Long> ids) {
    return database.read(
        handle -> ids.stream().flatMap(id -> select(handle, "id = ?", id).stream()).toList());
  }

  /** Reads every article's labels, newest first. */
  public void forEachLabels(Consumer<Labels> action) {
    database.read(
        handle ->
            handle
                .select(
                    "SELECT id, time, categories, predicted FROM labels ORDER BY time DESC, id DESC")
                .map((row, context) -> labels(row))
                .forEachWithCount(action));
  }

  /** Returns the articles so far that their authors gave a category, in order of arrival. */
  public Corpus categorised() {
    long last =
        database.read(handle -> Database.number(handle, "SELECT ifnull(max(id), 0) FROM labels"));
    String next = "id > ? AND id <= ? AND categories != '' ORDER BY id LIMIT " + BATCH;
    Function<Long, List<Article>> after =
        id -> database.read(handle -> select(handle, next, id, last));
    return () ->
        Stream.iterate(after.apply(0L), batch -> !batch.isEmpty(), b -> after.apply(lastId(b)))
            .flatMap(List::stream)
            .map(Article::document);
  }

  /**
   * Tags the articles that the model in use has not, and returns how many. It works in batches, so
   * articles keep their old tags until their turn, and an interrupted run resumes where it stopped.
   */
  public long retag() {
    String stale = "id > ? AND generation < ? ORDER BY id LIMIT " + BATCH;
    long retagged = 0;
    for (long after = 0; ; ) {
      Workers.checkInterrupted();
      Models.Generation generation = database.read(models::current);
      long from = after;
      List<Article> batch =
          generation.model().isEmpty()
              ? List.of()
              : database.read(handle -> select(handle, stale, from, generation.number()));
      if (batch.isEmpty()) {
        return retagged;
      }
      List<String> predicted = predict(generation, batch.stream().map(Article::document).toList());
      database.write(handle -> replacePredictions(handle, batch, predicted, generation.number()));
      retagged += batch.size();
      after = lastId(batch);
    }
  }

  /** Adds the documents of a feed, or of a file if that is null, and returns how many are new. */
  int add(Handle transaction, @Nullable String feed, List<Document> documents) {
    List<Document> fresh = new ArrayList<>();
    List<Long> ids = new ArrayList<>();
    int recategorised = 0;
    for (Document document : documents) {
      byte[] fingerprint =
          feed == null ? Fingerprints.ofImported(document) : Fingerprints.ofCrawled(document);
      Optional<Long> id = insert(transaction, fingerprint, feed, document);
      if (id.isPresent()) {
        fresh.add(document);
        ids.add(id.get());
      } else if (!document.tags().isEmpty()) {
        recategorised += recategorise(transaction, fingerprint, feed, document);
      }
    }
    if (!fresh.isEmpty()) {
      label(transaction, ids, fresh);
    }
    if (fresh.size() + recategorised > 0) {
      Database.revise(transaction);
    }
    return fresh.size();
  }

  private static Optional<Long> insert(
      Handle handle, byte[] fingerprint, @Nullable String feed, Document document) {
    // Not ON CONFLICT, which would use up an id each time a feed repeats an article.
    return handle
        .select(
            """
            INSERT INTO articles (fingerprint, feed, published, site, author, url, title, text, links)
            SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?
            WHERE NOT EXISTS (SELECT 1 FROM articles WHERE fingerprint = ?) RETURNING id
            """,
            fingerprint,
            feed,
            document.date().map(Instant::toEpochMilli).orElse(null),
            document.site(),
            document.author(),
            document.url(),
            document.title(),
            document.text(),
            ListColumn.join(document.links().stream()),
            fingerprint)
        .map((row, context) -> row.getLong(1))
        .findOne();
  }

  /** Authors often file an article later. Only the feed that brought it may say so. */
  private static int recategorise(
      Handle handle, byte[] fingerprint, @Nullable String feed, Document document) {
    String categories = categories(document);
    return handle.execute(
        "UPDATE labels SET categories = ? WHERE categories != ?"
            + " AND id = (SELECT id FROM articles WHERE fingerprint = ? AND feed IS ?)",
        categories,
        categories,
        fingerprint,
        feed);
  }

  private void label(Handle handle, List<Long> ids, List<Document> documents) {
    Models.Generation generation = models.current(handle);
    List<String> predicted = predict(generation, documents);
    long now = clock.millis();
    try (PreparedBatch rows = handle.prepareBatch("INSERT INTO labels VALUES (?, ?, ?, ?, ?)")) {
      for (int i = 0; i < ids.size(); i++) {
        Document document = documents.get(i);
        // A date in the future would hold an article at the top of every list.
        long time = Math.min(now, document.date().map(Instant::toEpochMilli).orElse(now));
        rows.add(ids.get(i), time, categories(document), predicted.get(i), generation.number());
      }
      rows.execute();
    }
  }

  private static int[] replacePredictions(
      Handle handle, List<Article> articles, List<String> predicted, long generation) {
    Database.revise(handle);
    try (PreparedBatch rows =
        handle.prepareBatch(
            "UPDATE labels SET predicted = ?, generation = ? WHERE id = ? AND generation < ?")) {
      for (int i = 0; i < articles.size(); i++) {
        rows.add(predicted.get(i), generation, articles.get(i).labels().id(), generation);
      }
      return rows.execute();
    }
  }

  private static List<String> predict(Models.Generation generation, List<Document> documents) {
    if (generation.model().isEmpty()) {
      return Collections.nCopies(documents.size(), "");
    }
    return generation.model().get().tagAll(documents).stream()
        .map(tags -> ListColumn.join(tags.stream().map(ScoredTag::tag)))
        .toList();
  }

  private static String categories(Document document) {
    return ListColumn.join(
        document.tags().stream()
            .map(name -> TagNames.clean(cut(ListColumn.oneLine(name))))
            .filter(name -> !name.isEmpty()));
  }

  private static String cut(String name) {
    return name.codePointCount(0, name.length()) <= NAME_CHARACTERS
        ? name
        : name.substring(0, name.offsetByCodePoints(0, NAME_CHARACTERS));
  }

  private static Document requireText(Document document) {
    if (document.vector().isPresent()) {
      throw new FolktagException("articles must be text, but this corpus holds feature vectors");
    }
    return document;
  }

  private static long lastId(List<Article> articles) {
    return articles.get(articles.size() - 1).labels().id();
  }

  private static List<Article> select(Handle handle, String condition, Object... arguments) {
    return handle.select(SELECT + condition, arguments).map((row, context) -> article(row)).list();
  }

  private static Labels labels(ResultSet row) throws SQLException {
    return new Labels(
        row.getLong(1),
        Instant.ofEpochMilli(row.getLong(2)),
        ListColumn.split(row.getString(3)),
        ListColumn.split(row.getString(4)));
  }

  private static Article article(ResultSet row) throws SQLException {
    Labels labels = labels(row);
    return new Article(
        Document.builder(Long.toString(labels.id()))
            .tags(labels.categories())
            .date(row.getObject(5) == null ? null : Instant.ofEpochMilli(row.getLong(5)))
            .site(row.getString(6))
            .author(row.getString(7))
            .url(row.getString(8))
            .title(row.getString(9))
            .text(row.getString(10))
            .links(ListColumn.split(row.getString(11)))
            .build(),
        labels);
  }
}
