package dev.folktag.classifiers;

import dev.folktag.classifiers.store.ModelFile;
import dev.folktag.classifiers.store.SectionReader;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.support.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Where to start.
 *
 * <pre>{@code
 * TagModel model = Folktag.trainer().build().train(corpus);
 * model.save(Path.of("tags.model"));
 * Folktag.load(Path.of("tags.model")).tag("How do I rotate nginx logs?");
 * }</pre>
 */
public final class Folktag {
  private Folktag() {}

  /** Starts a trainer. It needs no options. */
  public static FolktagTrainer.Builder trainer() {
    return new FolktagTrainer.Builder();
  }

  /**
   * Loads a saved model.
   *
   * @param extractors your own extractor, if the model was trained with one
   * @throws FolktagException if the file is not a model, is damaged, is of a newer format, or needs
   *     an extractor that was not given
   */
  public static TagModel load(Path file, FeatureExtractor... extractors) throws IOException {
    return read(file, in -> load(in, extractors));
  }

  /** Loads a model as {@link #load(Path, FeatureExtractor...)} does, and leaves the stream open. */
  public static TagModel load(InputStream in, FeatureExtractor... extractors) throws IOException {
    return load(new SectionReader(in, 0), extractors);
  }

  /**
   * Reads a model's id and how it was made from the first bytes of its file, without loading it or
   * checking the rest.
   */
  public static ModelHeader header(Path file) throws IOException {
    return read(file, Folktag::header);
  }

  /** Reads a header as {@link #header(Path)} does, and leaves the stream open. */
  public static ModelHeader header(InputStream in) throws IOException {
    return header(new SectionReader(in, 0));
  }

  private static TagModel load(SectionReader in, FeatureExtractor[] extractors) throws IOException {
    ModelFile.Loaded loaded = ModelFile.read(in, List.of(extractors));
    return new TagModel(loaded.model(), Workers.all(), loaded.id());
  }

  private static ModelHeader header(SectionReader in) throws IOException {
    ModelFile.Header header = ModelFile.readHeader(in);
    return new ModelHeader(header.id(), ModelInfo.of(header.provenance()));
  }

  private interface Reading<T> {
    T from(SectionReader in) throws IOException;
  }

  private static <T> T read(Path file, Reading<T> reading) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return reading.from(new SectionReader(in, Files.size(file)));
    } catch (FolktagException e) {
      throw new FolktagException(file + ": " + e.getMessage(), e);
    }
  }
}
