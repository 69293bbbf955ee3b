package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.store.SectionReader;
import dev.folktag.classifiers.store.SectionWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A part of a model that travels in the model file's own format, and is read once on arrival. */
final class Portable<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;
  private final Reading<T> reading;
  private transient @Nullable T value;

  interface Writing {
    void to(SectionWriter out) throws IOException;
  }

  interface Reading<T> extends Serializable {
    T from(SectionReader in) throws IOException;
  }

  private Portable(byte[] bytes, Reading<T> reading) {
    this.bytes = bytes;
    this.reading = reading;
  }

  static <T> Shared<T> broadcast(Partitioned<?> cluster, Writing writing, Reading<T> reading) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      SectionWriter out = new SectionWriter(bytes);
      writing.to(out);
      out.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Shared<Portable<T>> shared = cluster.broadcast(new Portable<>(bytes.toByteArray(), reading));
    return () -> shared.get().value();
  }

  private synchronized T value() {
    if (value == null) {
      try {
        value = reading.from(new SectionReader(new ByteArrayInputStream(bytes), bytes.length));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return value;
  }
}
