package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.load;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
  private static final TagModel MODEL = Folktag.trainer().seed(42).build().train(Corpora.small());
  private static final byte[] SAVED = bytes(MODEL);

  @TempDir Path folder;

  @Test
  void save_anyModel_startsWithMagicAndVersionAndHoldsItsSettings() throws IOException {
    assertThat(SAVED).startsWith(0x89, 'F', 'o', 'l', 'k', 't', 'a', 'g', 0, 0, 0, 2);
    assertThat(new String(SAVED, ISO_8859_1)).doesNotContain("\u00ac\u00ed\0\5", "java.");
    assertThat(load(SAVED).info().settings()).containsEntry("seed", "42");
    assertThat(load(SAVED).info()).isEqualTo(MODEL.info());
  }

  @Test
  void load_thenSave_givesTheSameBytesByPathOrStream() throws IOException {
    TagModel large = Corpora.train(Corpora.topics(6000, 400, 1));
    Path file = folder.resolve("tags.model");
    large.save(file);
    byte[] saved = Files.readAllBytes(file);

    assertThat(saved).hasSizeGreaterThan(1 << 18).isEqualTo(bytes(large));
    assertThat(bytes(Folktag.load(file))).isEqualTo(saved);
    assertThat(bytes(load(saved))).isEqualTo(saved);
  }

  @Test
  void load_stream_readsNothingPastTheModel() throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(Arrays.copyOf(SAVED, SAVED.length + 3));

    Folktag.load(in);

    assertThat(in.available()).isEqualTo(3);
  }

  @Test
  void load_everyTruncation_isRefused() {
    for (int length = 0; length < SAVED.length; length++) {
      byte[] cut = Arrays.copyOf(SAVED, length);
      assertThatThrownBy(() -> load(cut))
          .isInstanceOf(FolktagException.class)
          .hasMessageContaining(length < 8 ? "not a Folktag model" : "cut short");
    }
  }

  @Test
  void load_everyFlippedByte_isRefused() {
    for (int position = 0; position < SAVED.length; position++) {
      for (int flip : new int[] {0x01, 0x80, 0xFF}) {
        byte[] damaged = SAVED.clone();
        damaged[position] ^= (byte) flip;
        assertThatThrownBy(() -> load(damaged))
            .isInstanceOf(FolktagException.class)
            .hasMessageContaining(position < 8 ? "not a Folktag model" : "damaged");
      }
    }
  }

  @Test
  void load_newerFormat_saysToUpgradeAndNamesTheFile() throws IOException {
    ByteBuffer newer = ByteBuffer.wrap(SAVED.clone()).putInt(8, 3);
    CRC32C checksum = new CRC32C();
    checksum.update(newer.array(), 0, 12);
    Path file =
        Files.write(
            folder.resolve("new.model"), newer.putInt(12, (int) checksum.getValue()).array());

    assertThatThrownBy(() -> Folktag.load(file))
        .isInstanceOf(FolktagException.class)
        .hasMessageContainingAll("new.model", "format version 3", "upgrade");
  }

  @Test
  void save_failsHalfWay_leavesTheOldFileWhole() throws IOException {
    Path file = Files.write(folder.resolve("tags.model"), SAVED);
    FeatureExtractor unsavable =
        new FeatureExtractor() {
          @Override
          public String id() {
            return "unsavable";
          }

          @Override
          public void extract(Document document, Sink sink) {
            sink.add(document.text());
          }

          @Override
          public byte[] state() {
            throw new IllegalStateException("half way");
          }
        };
    TagModel model = Folktag.trainer().extractor(unsavable).build().train(Corpora.small());

    assertThatThrownBy(() -> model.save(file)).hasMessage("half way");

    assertThat(file).hasBinaryContent(SAVED);
    assertThat(folder.toFile().list()).containsExactly("tags.model");
  }
}
