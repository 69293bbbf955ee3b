package dev.folktag.formats.markup;

import static dev.folktag.formats.Inputs.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlParserTest {
  private static String titled(String title) {
    return FeedReaderTest.rss("<title>" + title + "</title>");
  }

  @Test
  void read_cutOffAnywhere_isAnErrorAndPrintsNothing() {
    String feed =
        "<?xml version='1.0'?><!DOCTYPE rss [<!ENTITY e 'x'>]><!-- c -->"
            + titled("&e;&nbsp;<![CDATA[y]]>");
    ReadOptions options = ReadOptions.defaults().withFormat(Format.FEED);
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream before = System.err;
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      for (int length = 0; length < feed.indexOf("</item>"); length++) {
        String start = feed.substring(0, length);
        assertThatThrownBy(() -> read(start, options), "%s", start)
            .isInstanceOf(FolktagException.class)
            .hasMessageContaining("cut off");
      }
    } finally {
      System.setErr(before);
    }
    assertThat(printed.toString(UTF_8)).isEmpty();
    assertThatThrownBy(() -> read(feed.replace("</rss>", ""))).hasMessageContaining("cut off");
  }

  @Test
  void read_secondFeedAfterTheFirst_isAnError() {
    assertThatThrownBy(() -> read(titled("a") + "\n" + titled("b")))
        .hasMessageContaining("line 4: not valid XML");
  }

  @Test
  void read_externalEntity_isRefused(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("text.txt"), "outside");
    String doctype = "<!DOCTYPE rss [<!ENTITY e SYSTEM '" + file.toUri() + "'>]>";

    assertThatThrownBy(() -> read(doctype + titled("&e;"))).hasMessageContaining("never loaded");
  }

  @Test
  void read_externalDtd_isNotLoaded(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("broken.dtd"), "reading this would fail");

    for (String doctype :
        List.of(
            "<!DOCTYPE rss SYSTEM 'FILE'>",
            "<!DOCTYPE rss SYSTEM 'FILE' [<!ENTITY e 'x'>]>",
            "<!DOCTYPE rss [<!ENTITY % p SYSTEM 'FILE'> %p;]>")) {
      assertThat(read(doctype.replace("FILE", file.toUri().toString()) + titled("a")))
          .extracting(Document::title)
          .containsExactly("a");
    }
  }

  @Test
  void read_ownEntity_isExpanded() {
    assertThat(read("<!DOCTYPE rss [<!ENTITY e 'tea'>]>" + titled("&e;")).get(0).title())
        .isEqualTo("tea");
  }

  @Test
  void read_beyondALimit_isRefused() {
    String entities = "<!DOCTYPE rss [<!ENTITY a '%s'><!ENTITY b '%s'>]>";

    assertRefused(entities.formatted("", "&a;".repeat(300)) + titled("&b;".repeat(300)), "64000");
    assertRefused(entities.formatted("x".repeat(9_000), "") + titled("&a;".repeat(200)), "limit");
    assertRefused(titled("<a>".repeat(1_000)), "1,000 levels");
    assertRefused(titled("<a/>".repeat(100_001)), "limit of 100000");
    assertRefused(titled("x".repeat(8_000_001)), "8,000,000");
    assertRefused(titled("<!--" + "x".repeat(8_100_000) + "-->"), "8,000,000");
  }

  private static void assertRefused(String xml, String problem) {
    assertThatThrownBy(() -> read(xml))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining(problem);
  }
}
