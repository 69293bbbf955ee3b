package dev.folktag.formats;

import static dev.folktag.formats.Inputs.gzip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();

  @TempDir Path root;

  @Test
  void open_nestedFolders_tagFilesInOrderOfNameOnEveryPass() throws IOException {
    Files.writeString(file("new york/b.TXT"), "\uFEFFList<String> \r\nnext\r\n");
    Files.write(file("new york/a,b/1024.gz"), gzip("packed"));
    Files.writeString(file("loose.md"), "untagged");
    Files.writeString(file("Zoo/empty"), "");
    Corpus corpus = CorpusFiles.open(root);

    assertThat(documents(corpus))
        .isEqualTo(documents(corpus))
        .extracting(Document::id, Document::text, Document::tags)
        .containsExactly(
            tuple("Zoo/empty", "", List.of("Zoo")),
            tuple("loose.md", "untagged", List.of()),
            tuple("new york/a,b/1024.gz", "packed", List.of("new york", "a,b")),
            tuple("new york/b.TXT", "List<String>\nnext", List.of("new york")));
  }

  @ParameterizedTest
  @CsvSource({".obsidian/app.json, Steep.", ".keep, Steep. #tea"})
  void open_notesWithoutFrontMatter_isRefusedWithAdviceThatWorks(String hidden, String note)
      throws IOException {
    Files.writeString(file(hidden), "");
    Files.writeString(file("inbox/a.md"), note);

    assertThatThrownBy(() -> documents(CorpusFiles.open(root)))
        .hasMessageContaining("ReadOptions.withFormat to folder");
    assertThat(documents(CorpusFiles.open(root, DEFAULTS.withFormat(Format.FOLDER))))
        .flatExtracting(Document::tags)
        .containsExactly("inbox");
  }

  @Test
  void read_fileAsAFolder_isRefused() {
    assertThatThrownBy(() -> Inputs.read("text,tags\nx,a", DEFAULTS.withFormat(Format.FOLDER)))
        .hasMessageContaining("not a folder");
  }

  @Test
  void open_markdownWithHeadingsAndCode_takesFolderNames() throws IOException {
    Files.writeString(
        file("c/a.md"), "# C#\nSee #12, `a #b`.\n```\n#include\n```\n\n    #define X\n");

    assertThat(documents(CorpusFiles.open(root)))
        .flatExtracting(Document::tags)
        .containsExactly("c");
  }

  @Test
  void open_page_givesVisibleTextInItsDeclaredEncoding() throws IOException {
    Files.writeString(
        file("food/menu.html"),
        "<meta charset=iso-8859-1><title>Café</title><script>x</script><a href=https://example.org/>tea</a>",
        ISO_8859_1);

    assertThat(documents(CorpusFiles.open(root)))
        .extracting(Document::title, Document::text, Document::links)
        .containsExactly(tuple("Café", "tea", List.of("https://example.org/")));
  }

  @Test
  void open_hiddenFiles_areLeftOut() throws IOException {
    for (String name : List.of("a/.DS_Store", ".git/HEAD", "a/Thumbs.db", "a/seen.txt")) {
      Files.writeString(file(name), "text");
    }

    assertThat(documents(CorpusFiles.open(root)))
        .extracting(Document::id)
        .containsExactly("a/seen.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void open_links_areFollowedUnlessTheyLoopOrAreBroken() throws IOException {
    Path text = Files.writeString(file("a/one.txt"), "text");
    Files.createSymbolicLink(file("a/up"), root);
    Files.createSymbolicLink(file("b"), text.getParent());
    Files.createSymbolicLink(file("self"), root.resolve("self"));
    List<FolktagException> skipped = new ArrayList<>();

    assertThat(documents(CorpusFiles.open(root, DEFAULTS.withBadRecordsSkipped(skipped::add))))
        .extracting(Document::id)
        .containsExactly("a/one.txt", "b/one.txt");
    assertThat(skipped).singleElement().asString().contains("self: a broken link");
  }

  @ParameterizedTest
  @CsvSource({
    "a.pdf, text, not a text or HTML file",
    "a.txt, café, ReadOptions.withEncoding",
    "a, x\0y, holds NUL characters",
    "a.html, <meta charset=none>, unknown encoding"
  })
  void open_unreadableFile_stopsOrIsSkipped(String name, String content, String cause)
      throws IOException {
    Files.writeString(file("tag/" + name), content, ISO_8859_1);
    Files.writeString(file("tag/good.txt"), "text");
    List<FolktagException> skipped = new ArrayList<>();

    assertThatThrownBy(() -> documents(CorpusFiles.open(root)))
        .hasMessageContainingAll(root.resolve("tag/" + name).toString(), cause);
    assertThat(documents(CorpusFiles.open(root, DEFAULTS.withBadRecordsSkipped(skipped::add))))
        .hasSize(1);
    assertThat(skipped).hasSize(1);
  }

  @Test
  void open_encodingOption_appliesToEachFile() throws IOException {
    Files.writeString(file("a/one.txt"), "café", UTF_16LE);

    assertThat(documents(CorpusFiles.open(root, DEFAULTS.withEncoding(UTF_16LE))))
        .extracting(Document::text)
        .containsExactly("café");
  }

  @Test
  void open_fileOverTheLimit_isRefused() throws IOException {
    Files.write(file("a/big.txt.gz"), gzip("x\n".repeat(Limits.RECORD_LENGTH / 2 + 1)));

    assertThatThrownBy(() -> documents(CorpusFiles.open(root)))
        .hasMessageContaining(Limits.TOO_LONG);
  }

  @Test
  void open_frontMatter_givesTheTagsAndFoldersGiveNone() throws IOException {
    Files.writeString(file("hugo.toml"), "");
    Files.writeString(file("archetypes/default.md"), "+++\ntitle = {{ .Name }}\n+++");
    Files.writeString(file("a/bare.md"), "---\n\nOnly a rule.");
    Files.writeString(file("a/picture.png"), "\0");
    Files.writeString(
        file("b/hugo.md"),
        "+++\ntitle = 'Soup'\ndate = 2024-03-31T09:30:00+02:00\ntags = ['a, b']\n+++\nSimmer.");
    Files.writeString(
        file("b/note.md"),
        "\uFEFF---\r\ntags:\r\n- no\r\n- 1.10\r\n- '#to/do'\r\n-\r\n---\r\nList<String><br>");
    Files.writeString(
        file("_posts/2024-01-02-x.md"), "---\ntags: linux nginx\ncategories: [ops]\n---\nLogs.");

    List<Document> posts = documents(CorpusFiles.open(root));

    assertThat(posts)
        .extracting(Document::id, Document::title, Document::text, Document::tags)
        .containsExactly(
            tuple("_posts/2024-01-02-x.md", "", "Logs.", List.of("linux", "nginx", "ops")),
            tuple("a/bare.md", "", "---\n\nOnly a rule.", List.of()),
            tuple("b/hugo.md", "Soup", "Simmer.", List.of("a, b")),
            tuple("b/note.md", "", "List<String><br>", List.of("no", "1.10", "to/do")));
    assertThat(posts.get(2).date()).contains(Instant.parse("2024-03-31T07:30:00Z"));
  }

  @Test
  void open_frontMatterSettings_areNotTags() throws IOException {
    Files.writeString(file("a.md"), "+++\ntoc = true\nmath = true\nshare = false\n+++\nx");

    assertThat(documents(CorpusFiles.open(root)))
        .extracting(Document::tags)
        .containsExactly(List.of());
  }

  @Test
  void open_frontMatter_followsTheOptions() throws IOException {
    Path post = Files.writeString(file("a.md"), "---\nseries: web servers\ntags: a b\n---\nx");

    assertThat(documents(CorpusFiles.open(post, DEFAULTS.withColumns(Field.TAGS, "series"))))
        .flatExtracting(Document::tags)
        .containsExactly("web servers");
    assertThat(documents(CorpusFiles.open(root, DEFAULTS.withTagSeparator(" "))))
        .flatExtracting(Document::tags)
        .containsExactly("a", "b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "---;tags: a b;---|ReadOptions.withTagSeparator",
        "---;tags: a;text|has no end",
        "---;tags:a;---|a space after the colon",
        "---;tags: a;tags: b;---|twice",
        "---;a: b;title: c: d;---|(line 3)",
        "---;a: &x [*x];---|limit",
        "+++;tags = [;+++|not valid TOML"
      })
  void open_badFrontMatter_isRefused(String lines, String cause) throws IOException {
    Files.writeString(file("a/b.md"), lines.replace(';', '\n'));

    assertThatThrownBy(() -> documents(CorpusFiles.open(root)))
        .hasMessageContainingAll("b.md", cause);
  }

  @Test
  void open_subjectFiles_tagTheTextsBesideThem() throws IOException {
    for (String name : List.of("a", "b", "c")) {
      Files.writeString(file("train/" + name + ".txt"), name);
    }
    Files.writeString(file("train/b.tsv"), "<urn:1>\tweb servers\r\n\r\nurn:2\tlinux\r\n");
    Files.writeString(file("train/c.key"), "new york, ny\n");

    assertThat(documents(CorpusFiles.open(root)))
        .extracting(Document::text, Document::tags)
        .containsExactly(
            tuple("a", List.of()),
            tuple("b", List.of("urn:1", "urn:2")),
            tuple("c", List.of("new york, ny")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{;\t\"tags\": [\"a b\"];}",
        "+++;[taxonomies];tags = ['a b'];+++",
        "---;tags: ['[[a b]]'];---"
      })
  void open_frontMatterOfHugoZolaAndObsidian_givesTheTags(String lines) throws IOException {
    Files.writeString(file("posts/b.md"), lines.replace(';', '\n') + "\nBody");

    assertThat(documents(CorpusFiles.open(root)))
        .extracting(Document::text, Document::tags)
        .containsExactly(tuple("Body", List.of("a b")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"Subjects;<urn:1>", "<urn:1>,linux", "linux\t<urn:1>"})
  void open_subjectFileInAnotherLayout_isRefused(String lines) throws IOException {
    Files.writeString(file("a.txt"), "text");
    Files.writeString(file("a.tsv"), lines.replace(';', '\n'));

    assertThatThrownBy(() -> documents(CorpusFiles.open(root)))
        .hasMessageContaining("a.tsv, line 1: each line must be like <uri>");
  }

  private Path file(String name) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return file;
  }

  private static List<Document> documents(Corpus corpus) {
    try (Stream<Document> documents = corpus.documents()) {
      return documents.toList();
    }
  }
}
