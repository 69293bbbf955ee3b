package dev.folktag.core.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  private static final AtomicFile.Content NEW = out -> out.write("new".getBytes(UTF_8));
  private static final AtomicFile.Content FAILING =
      out -> {
        out.write(new byte[200_000]);
        throw new IOException("disk full");
      };

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameFile() {
    file = folder.resolve("model");
  }

  @Test
  void write_newFile_leavesOnlyThatFile() throws IOException {
    AtomicFile.write(file, NEW);
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("model");
  }

  @Test
  void write_existingFile_showsTheOldContentUntilTheEnd() throws IOException {
    Files.writeString(file, "old and longer");
    AtomicFile.write(
        file,
        out -> {
          NEW.writeTo(out);
          out.flush();
          assertThat(file).hasContent("old and longer");
        });
    assertThat(file).hasContent("new");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void write_anotherUsersFile_keepsItsOwnerAndGroup() throws IOException {
    Files.writeString(file, "old");
    assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root may give a file away");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 5678);

    AtomicFile.write(file, NEW);

    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .containsEntry("uid", 1234)
        .containsEntry("gid", 5678);
  }

  @Test
  void replace_changedOrCreatedMeanwhile_leavesTheOthersContent() throws IOException {
    AtomicFile.Content overtaken = out -> AtomicFile.replace(file, null, NEW);

    assertThatThrownBy(() -> AtomicFile.replace(file, null, overtaken))
        .hasMessageContaining("has changed");
    assertThatThrownBy(() -> AtomicFile.replace(file, "old".getBytes(UTF_8), out -> {}))
        .hasMessageContaining("has changed");
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("model");
  }

  @Test
  void replace_whileAnotherHoldsTheLock_isRefused() throws IOException {
    Path lock = Files.createFile(folder.resolve(".model.lock"));

    assertThatThrownBy(() -> AtomicFile.replace(file, null, NEW))
        .hasMessageContaining(".model.lock");
    assertThat(file).doesNotExist();
    assertThat(lock).exists();
  }

  @Test
  void write_failsHalfWay_leavesTheOldFileWhole() throws IOException {
    Files.writeString(file, "old");
    assertThatThrownBy(() -> AtomicFile.write(file, FAILING)).hasMessage("disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("model");
  }

  @Test
  void write_processKilledHalfWay_leavesTheOldFileWhole() throws Exception {
    Files.writeString(file, "old");
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                StuckWriter.class.getName(),
                file.toString())
            .start();
    try (BufferedReader said = writer.inputReader(UTF_8)) {
      assertThat(said.lines().anyMatch("half way"::equals)).isTrue();
    } finally {
      writer.destroyForcibly().waitFor();
    }

    assertThat(file).hasContent("old");
    assertThat(folder).isDirectoryContaining(draft -> draft.toFile().length() == 200_000);
    AtomicFile.write(file, NEW);
    assertThat(file).hasContent("new");
  }

  /** Writes part of a file, says so, and waits to be killed. */
  static final class StuckWriter {
    public static void main(String[] args) throws IOException {
      AtomicFile.write(
          Path.of(args[0]),
          out -> {
            out.write(new byte[200_000]);
            System.out.println("half way");
            throw new IOException("not killed, but sent " + System.in.read());
          });
    }
  }

  @Test
  void write_newFileFailsHalfWay_leavesNothing() {
    assertThatThrownBy(() -> AtomicFile.write(file, FAILING)).hasMessage("disk full");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void write_missingFolder_namesTheFileAskedFor() {
    Path lost = file.resolve("inner");
    assertThatThrownBy(() -> AtomicFile.write(lost, NEW))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessage(lost + ": its folder does not exist");
  }

  @Test
  void write_folder_isRefused() {
    assertThatThrownBy(() -> AtomicFile.write(folder, NEW))
        .isInstanceOf(FileSystemException.class)
        .hasMessage(folder + ": is a folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void write_existingFile_keepsItsPermissions() throws IOException {
    Files.writeString(file, "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    AtomicFile.write(file, NEW);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void write_symbolicLink_createsOrReplacesItsTarget() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("current"), file.getFileName());
    AtomicFile.write(link, out -> out.write('1'));
    assertThat(file).hasContent("1");
    AtomicFile.write(link, NEW);
    assertThat(file).hasContent("new");
    assertThat(link).isSymbolicLink();
  }
}
