package dev.folktag.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value as bytes, which either of Spark's serializers can carry: Kryo cannot carry records. A
 * broadcast one is unpacked once in each JVM.
 */
final class SerializedValue<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;
  private transient @Nullable T value;

  SerializedValue(byte[] bytes) {
    this.bytes = bytes;
  }

  synchronized T once(Function<byte[], T> unpack) {
    if (value == null) {
      value = unpack.apply(bytes);
    }
    return value;
  }

  static byte[] pack(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Reads with the application's class loader, which a helper among Spark's jars would not use. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  static <T> T unpack(byte[] bytes) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return (T) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("the executors and the driver must run the same Folktag", e);
    }
  }
}
