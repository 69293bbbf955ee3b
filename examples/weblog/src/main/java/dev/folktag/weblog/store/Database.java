package dev.folktag.weblog.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** The SQLite file: one connection that writes, and any number that read without waiting for it. */
final class Database implements AutoCloseable {
  /** "FOLK" in ASCII. */
  private static final int APPLICATION_ID = 0x464F4C4B;

  private static final int VERSION = 1;
  private static final int BUSY_MILLIS = 60_000;

  private final Path file;
  private final Jdbi jdbi;
  private final Handle writer;

  Database(Path file) {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    config.enforceForeignKeys(true);
    // A transaction that began by reading could not wait for another process's write.
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    SQLiteDataSource source = new SQLiteDataSource(config);
    // As a URI, so that a ? in the name is not taken for options.
    source.setUrl("jdbc:sqlite:" + file.toUri());
    jdbi = Jdbi.create(source);
    writer = explaining(jdbi::open);
    try {
      explaining(this::prepare);
    } catch (RuntimeException e) {
      writer.close();
      throw e;
    }
  }

  /** Runs one transaction, which is on the disk when this returns. */
  synchronized <T> T write(Function<Handle, T> work) {
    return explaining(() -> writer.inTransaction(work::apply));
  }

  <T> T read(Function<Handle, T> work) {
    return explaining(() -> jdbi.withHandle(work::apply));
  }

  long revision() {
    return read(handle -> number(handle, "SELECT number FROM revision"));
  }

  static void revise(Handle transaction) {
    transaction.execute("UPDATE revision SET number = number + 1");
  }

  static long number(Handle handle, String query) {
    return handle.select(query).mapTo(long.class).one();
  }

  @Override
  public synchronized void close() {
    writer.close();
  }

  /** Writes nothing to a file until it is known to be ours, or empty. */
  private Handle prepare() {
    if (isEmpty(writer)) {
      write(handle -> isEmpty(handle) ? create(handle) : handle);
    }
    if (number(writer, "PRAGMA application_id") != APPLICATION_ID) {
      throw foreign();
    }
    long version = number(writer, "PRAGMA user_version");
    if (version != VERSION) {
      throw new FolktagException(
          (file + ": its schema is version " + version + ", and this Folktag reads only " + VERSION)
              + "; use a newer Folktag");
    }
    writer.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
    return writer;
  }

  private static boolean isEmpty(Handle handle) {
    return number(handle, "SELECT count(*) FROM sqlite_schema") == 0
        && number(handle, "PRAGMA application_id") == 0;
  }

  private static Handle create(Handle handle) {
    try (InputStream schema = requireNonNull(Database.class.getResourceAsStream("schema.sql"))) {
      handle.createScript(new String(schema.readAllBytes(), UTF_8)).executeAsSeparateStatements();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    handle.execute("PRAGMA application_id = " + APPLICATION_ID);
    handle.execute("PRAGMA user_version = " + VERSION);
    return handle;
  }

  private FolktagException foreign() {
    return new FolktagException(file + ": not a Folktag weblog database");
  }

  /** Jdbi's own messages hold the statement and its arguments, which may be whole articles. */
  private <T> T explaining(Supplier<T> work) {
    try {
      return work.get();
    } catch (JdbiException e) {
      if (!(e.getCause() instanceof SQLException cause)) {
        throw e;
      }
      throw cause.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
          ? foreign()
          : new FolktagException(file + ": " + cause.getMessage(), cause);
    }
  }
}
