package dev.folktag.weblog.store;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.FolktagException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The model in use, the settings for the next one, and the record of training. */
public final class Models {
  /** A model and its number; 0 is for none. Each article notes the number that tagged it. */
  record Generation(long number, Optional<TagModel> model) {}

  private final Database database;
  private Generation loaded = new Generation(0, Optional.empty());

  Models(Database database) {
    this.database = database;
  }

  /**
   * Returns the model in use, whichever process trained it. One that this version cannot read
   * counts as none, so that it is trained afresh.
   */
  public Optional<TagModel> current() {
    return database.read(this::current).model();
  }

  synchronized Generation current(Handle handle) {
    loaded =
        handle
            .select("SELECT generation, bytes FROM model WHERE generation != ?", loaded.number())
            .map((row, context) -> new Generation(row.getLong(1), load(row.getBytes(2))))
            .findOne()
            .orElse(loaded);
    return loaded;
  }

  /** Puts a model to use, and records the attempt that made it, both or neither. */
  public void adopt(TagModel model, Attempt attempt) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      model.save(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    database.write(
        handle -> {
          handle.execute("DELETE FROM model");
          handle.execute("INSERT INTO model (bytes) VALUES (?)", (Object) bytes.toByteArray());
          Database.revise(handle);
          return note(handle, attempt);
        });
  }

  /** Records the latest attempt. */
  public void note(Attempt attempt) {
    database.write(handle -> note(handle, attempt));
  }

  /** Returns the latest attempt at training. */
  public Optional<Attempt> lastAttempt() {
    return database.read(
        handle ->
            handle
                .select("SELECT time, conclusive, outcome FROM attempt")
                .map(
                    (row, context) ->
                        new Attempt(
                            Instant.ofEpochMilli(row.getLong(1)),
                            row.getBoolean(2),
                            row.getString(3)))
                .findOne());
  }

  /** Returns how to train. */
  public LearningSettings settings() {
    return database.read(
        handle ->
            handle
                .select("SELECT ohkura, language, min_sites, excluded FROM settings")
                .map(
                    (row, context) ->
                        new LearningSettings(
                            row.getBoolean(1),
                            row.getString(2),
                            row.getInt(3),
                            ListColumn.split(row.getString(4))))
                .findOne()
                .orElse(LearningSettings.DEFAULT));
  }

  /** Sets how to train from now on. */
  public void configure(LearningSettings settings) {
    database.write(
        handle -> {
          handle.execute("DELETE FROM settings");
          Database.revise(handle);
          return handle.execute(
              "INSERT INTO settings VALUES (?, ?, ?, ?)",
              settings.ohkura(),
              settings.language(),
              settings.minSites(),
              ListColumn.join(settings.excluded().stream()));
        });
  }

  private static int note(Handle handle, Attempt attempt) {
    handle.execute("DELETE FROM attempt");
    return handle.execute(
        "INSERT INTO attempt VALUES (?, ?, ?)",
        attempt.time().toEpochMilli(),
        attempt.conclusive(),
        attempt.outcome());
  }

  private static Optional<TagModel> load(byte[] bytes) {
    try {
      return Optional.of(Folktag.load(new ByteArrayInputStream(bytes)));
    } catch (IOException | FolktagException e) {
      return Optional.empty();
    }
  }
}
