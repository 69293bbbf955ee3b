package dev.folktag.formats.markup;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.ReadOptions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BookmarksTest {
  /** Returns an export whose entries start on line 3. */
  private static String export(String... lines) {
    return "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n"
        + String.join("\n", lines)
        + "\n</DL><p>\n";
  }

  private static String link(String url, String attributes, String title) {
    return "<DT><A HREF=\"%s\" %s>%s</A>".formatted(url, attributes, title);
  }

  private static String folder(String name, String... entries) {
    return "<DT><H3>%s</H3>\n<DD>About\n<DL><p>\n%s\n</DL><p>"
        .formatted(name, String.join("\n", entries));
  }

  @Test
  void read_netscapeBookmark_hasEveryField() {
    String url = "https://example.org/?a=1&copy=2";
    String file =
        export(
            link("place:sort=8", "", "Recent"),
            link(url, "add_date='1711877400' TAGS=\"new york, R&amp;D\"", "Tea &amp; cake"),
            "<DD>List<String>\nand more");
    Document expected =
        Document.builder(url)
            .url(url)
            .title("Tea & cake")
            .text("List<String>\nand more")
            .tags("new york", "R&D")
            .date(Instant.parse("2024-03-31T09:30:00Z"))
            .build();

    assertThat(read(file)).containsExactly(expected);
    assertThat(read("\uFEFF" + file.replace("\n", "\r\n"))).containsExactly(expected);
    assertThat(read(file.replace("1711877400", "1711877400000000"))).containsExactly(expected);
  }

  @Test
  void read_markupInATitle_swallowsNothing() {
    List<String> titles =
        List.of(
            "<script>", "<!-- a", "<textarea>", "The <dl> and <dd> tags", "a </A> b", "</DL>", "z");
    String[] links = titles.stream().map(t -> link("u", "TAGS=t", t)).toArray(String[]::new);

    assertThat(read(export(links))).extracting(Document::title).isEqualTo(titles);
  }

  @Test
  void read_folders_areTagsOnlyInAFileWithoutAny() {
    String folders =
        folder("Bookmarks bar", folder("Food", folder("Tea", link("a", "", "")), link("b", "", "")))
            + folder("Shops", link("a", "", ""));

    assertThat(read(export(folders, link("c", "", ""))))
        .extracting(Document::tags)
        .containsExactly(List.of("Food", "Tea", "Shops"), List.of("Food"), List.of());
    assertThat(read(export(folders, link("c", "TAGS=own", ""))))
        .flatExtracting(Document::tags)
        .containsExactly("own");
  }

  @Test
  void read_badBookmark_stopsOrIsCounted() {
    String file = export(link("a", "ADD_DATE=soon", ""), link("", "", ""), link("c", "", ""));
    List<String> skipped = new ArrayList<>();

    assertThatThrownBy(() -> read(file)).hasMessageContainingAll("line 4", "HREF");
    assertThat(
            read(
                file,
                ReadOptions.defaults().withBadRecordsSkipped(e -> skipped.add(e.getMessage()))))
        .extracting(Document::id)
        .containsExactly("a", "c");
    assertThat(skipped).containsExactly("in, line 4: a bookmark must have an HREF");
  }

  @Test
  void read_damagedOrBeyondALimit_isRefused() {
    String file = export(link("a", "", "title"));

    assertThatThrownBy(() -> read(file.substring(0, file.indexOf("tle"))))
        .hasMessageContaining("cut off");
    assertThatThrownBy(() -> read(export(link("a", "", "a"), "<A HREF='b'>b</A>")))
        .hasMessageContaining("no <DT>");
    assertThatThrownBy(() -> read(export("<DT><H3>a</H3><DL>".repeat(1_001))))
        .hasMessageContaining("1,000 levels");
    assertThatThrownBy(() -> read(export(link("a", "", "x".repeat(8_100_000)))))
        .hasMessageContaining("8,000,000");
  }

  @Test
  void read_cutOffWhileSkipping_givesTheWholeBookmarks() {
    String file = export(link("a", "", "one"), link("b", "", "title"));
    List<FolktagException> skipped = new ArrayList<>();
    ReadOptions options = ReadOptions.defaults().withBadRecordsSkipped(skipped::add);

    assertThat(read(file.substring(0, file.indexOf("tle")), options))
        .extracting(Document::title)
        .containsExactly("one");
    assertThat(skipped).hasSize(1);
  }

  @Test
  void read_openCommentInANoteAndAFooter_costNothing() {
    String file = export(link("a", "", "one"), "<DD>a <!-- b") + "<script src=x></script>";

    assertThat(read(file)).extracting(Document::text).containsExactly("a <!-- b");
  }

  @Test
  void read_pocket_givesBothListsWithoutTheirHeadings() {
    String file =
        """
        <!DOCTYPE html><h1>Unread</h1><ul>
        <li><a href="a" time_added="1711877400" tags="new york,b">One</a></li></ul>
        <h1>Read Archive</h1><ul><li><a href="b" time_added="0" tags="">Two</a></li></ul></html>
        """;

    assertThat(read(file))
        .extracting(Document::title, Document::text, Document::tags)
        .containsExactly(tuple("One", "", List.of("new york", "b")), tuple("Two", "", List.of()));
    assertThat(read(file).get(0).date()).contains(Instant.parse("2024-03-31T09:30:00Z"));
    assertThatThrownBy(() -> read(file.substring(0, file.indexOf("wo"))))
        .hasMessageContaining("cut off");
  }

  @Test
  void read_deliciousXml_splitsTagsAtSpaces() {
    String file =
        """
        <posts user="u1">
        <post href="a" description="Tea" extended="Notes" tag="a,b c" time="2024-03-31T09:30:00Z"/>
        <post href="b" tag="system:unfiled"/></posts>
        """;

    assertThat(read(file))
        .extracting(
            Document::url, Document::title, Document::text, Document::tags, Document::author)
        .containsExactly(
            tuple("a", "Tea", "Notes", List.of("a,b", "c"), "u1"),
            tuple("b", "", "", List.of(), "u1"));
  }
}
