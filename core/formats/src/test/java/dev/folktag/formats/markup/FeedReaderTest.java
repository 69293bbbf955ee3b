package dev.folktag.formats.markup;

import static dev.folktag.formats.Inputs.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.folksonomy.Thresholds;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.options.ReadSummary;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class FeedReaderTest {
  private static final String NAMESPACES =
      " xmlns:dc='http://purl.org/dc/elements/1.1/'"
          + " xmlns:content='http://purl.org/rss/1.0/modules/content/'"
          + " xmlns:taxo='http://purl.org/rss/1.0/modules/taxonomy/'"
          + " xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'";

  /** Returns RSS with its first item on line 2. */
  static String rss(String... items) {
    return "<rss version='2.0'%s><channel><link>https://example.org/</link>\n<item>%s</item>\n</channel></rss>"
        .formatted(NAMESPACES, String.join("</item>\n<item>", items));
  }

  private static String rdf(String version, String site, String... items) {
    return "<rdf:RDF xmlns='%s'%s><channel><link>%s</link></channel><item>%s</item></rdf:RDF>"
        .formatted(version, NAMESPACES, site, String.join("</item><item>", items));
  }

  private static String rss1(String site, String... items) {
    return rdf("http://purl.org/rss/1.0/", site, items);
  }

  private static String bookmark(String user, String page, String tags) {
    return "<link>https://example.org/%s</link><dc:creator>%s</dc:creator><dc:subject>%s</dc:subject>"
        .formatted(page, user, tags);
  }

  @Test
  void read_everyRssVersion_givesTheSameDocument() {
    String item =
        """
        <title>Caf&eacute;s</title><link>https://example.org/1</link>
        <description>Short</description><dc:creator>editor</dc:creator>
        <content:encoded><![CDATA[<p>See <a href="/2">this</a>]]></content:encoded>
        <category>new york</category><category>a,b</category><dc:subject> day trips </dc:subject>
        <pubDate>Sun, 31 Mar 2024 11:30:00 +0200</pubDate><enclosure length="big"/>
        """;
    Document expected =
        Document.builder("https://example.org/1")
            .url("https://example.org/1")
            .title("Cafés")
            .text("See this")
            .links(List.of("https://example.org/2"))
            .tags("new york", "a,b", "day trips")
            .author("editor")
            .site("https://example.org/")
            .date(Instant.parse("2024-03-31T09:30:00Z"))
            .build();

    assertThat(
            List.of(
                rss(item),
                "\uFEFF\r\n <?xml version='1.0'?>" + rss(item).replace("'2.0'", "'0.91'"),
                rss1("https://example.org/", item),
                rdf("http://my.netscape.com/rdf/simple/0.9/", "https://example.org/", item)))
        .allSatisfy(feed -> assertThat(read(feed)).containsExactly(expected));
  }

  @Test
  void read_atom_followsItsTypesAndInheritsFromTheFeed() {
    List<Document> entries =
        read(
            """
            <feed xmlns="http://www.w3.org/2005/Atom">
            <link rel="self" href="https://example.org/feed"/><link href="https://example.org/"/>
            <author><name>desk</name></author>
            <entry><id>1</id><title type="text">&lt;b>b&lt;/b></title><link href="one"/>
            <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">a <b>b</b></div></content>
            <category term="tea" label="All about tea"/></entry>
            <entry><id>2</id><summary type="html">&lt;em>c</summary></entry></feed>
            """);

    assertThat(entries)
        .extracting(Document::title, Document::text, Document::url, Document::tags)
        .containsExactly(
            tuple("<b>b</b>", "a b", "https://example.org/one", List.of("All about tea")),
            tuple("", "c", "", List.of()));
    assertThat(entries)
        .extracting(Document::author, Document::site)
        .containsOnly(tuple("desk", "https://example.org/"));
  }

  @Test
  void read_descriptionOfAnyKind_losesNoWord() {
    String feed =
        rss1(
            "https://example.org/",
            "<description>List&lt;String></description>",
            "<description>a <b>bold</b> word</description>");

    assertThat(read(feed))
        .extracting(Document::text)
        .containsExactly("List<String>", "a bold word");
  }

  @Test
  void read_topics_areTagsOrShowThatASubjectIsAList() {
    String topics =
        "<taxo:topics><rdf:Bag><rdf:li resource='https://example.org/tag/c++'/>"
            + "<rdf:li rdf:resource='https://example.org/t:caf%C3%A9/'/></rdf:Bag></taxo:topics>";

    assertThat(read(rss1("site", topics)).get(0).tags()).containsExactly("c++", "café");
    assertThat(read(rss1("site", bookmark("u1", "a", "café c++") + topics)).get(0).tags())
        .containsExactlyInAnyOrder("c++", "café");
  }

  @Test
  void read_deliciousFeed_countsEachUsersTagOnAPageOnce() {
    String feed =
        rss1(
            "http://del.icio.us/tag/space",
            bookmark("u1", "a", "moon NASA"),
            bookmark("u1", "a", "moon"),
            bookmark("u1", "b", "system:unfiled"),
            bookmark("u2", "a", "nasa"),
            bookmark("u3", "a", "NASA"));

    assertThat(read(feed))
        .extracting(Document::tags)
        .containsExactly(List.of("NASA", "moon"), List.of());
    assertThat(read(feed, ReadOptions.defaults().withThresholds(new Thresholds(1, 2, 1))))
        .extracting(Document::id, Document::tags)
        .containsExactly(tuple("https://example.org/a", List.of("NASA")));
  }

  @Test
  void read_mediaCategory_isATagByItsText() {
    String item =
        "<m:category xmlns:m='http://search.yahoo.com/mrss/' label='Tags'>tea</m:category>";

    assertThat(read(rss(item)).get(0).tags()).containsExactly("tea");
  }

  @Test
  void read_tagSeparatorGiven_splitsCategories() {
    ReadOptions options = ReadOptions.defaults().withTagSeparator("/");

    assertThat(read(rss("<category>a b/c</category>"), options).get(0).tags())
        .containsExactly("a b", "c");
  }

  @Test
  void read_polishOrTurkishLocale_changesNothing() {
    String feed = rss("<pubDate>Fri, 05 Apr 2024 09:30:00 EST</pubDate>");
    Locale before = Locale.getDefault();
    try {
      for (String language : List.of("pl-PL", "tr-TR")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        assertThat(read(feed).get(0).date()).contains(Instant.parse("2024-04-05T14:30:00Z"));
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void read_badDate_costsOnlyTheDate() {
    String feed = rss("<title>a</title>", "<title>b</title><pubDate>soon</pubDate>");
    List<ReadSummary> read = new ArrayList<>();

    assertThat(read(feed, ReadOptions.defaults().withSummary(read::add)))
        .extracting(Document::title)
        .containsExactly("a", "b");
    assertThat(read.get(0).dropped())
        .extracting(ReadSummary.Dropped::field, ReadSummary.Dropped::count)
        .containsExactly(tuple("date", 1L));
  }

  @Test
  void read_atom_takesNoTypeAsTextAndBinaryContentAsNone() {
    String feed =
        """
        <feed xmlns="http://www.w3.org/2005/Atom"><entry><title>&lt;br> &amp;amp;</title>
        <summary>a &lt;/p></summary><content type="image/png">iVBORw0K</content></entry></feed>
        """;

    assertThat(read(feed))
        .extracting(Document::title, Document::text)
        .containsExactly(tuple("<br> &amp;", "a </p>"));
  }

  @Test
  void read_xmlBase_appliesAtEveryLevel() {
    String feed =
        """
        <feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/a/">
        <entry xml:base="b/"><link xml:base="c/" href="1"/><content type="xhtml" xml:base="d/">
        <div xmlns="http://www.w3.org/1999/xhtml"><a href="2"/><p xml:base="e/"><a href="3"/></p>
        </div></content></entry></feed>
        """;

    Document entry = read(feed).get(0);

    assertThat(entry.url()).isEqualTo("https://example.org/a/b/c/1");
    assertThat(entry.links())
        .containsExactly("https://example.org/a/b/d/2", "https://example.org/a/b/d/e/3");
  }

  @Test
  void read_dublinCoreDescription_isTheText() {
    assertThat(read(rss1("site", "<dc:description>Tea</dc:description>")).get(0).text())
        .isEqualTo("Tea");
  }

  @Test
  void read_bareAmpersands_areKeptWhereverTheyFall() {
    String title = "R&D & a&b=1 &amp; <![CDATA[c&d]]>.".repeat(3_000);

    assertThat(read(rss("<title>" + title + "</title>")).get(0).title())
        .isEqualTo("R&D & a&b=1 & c&d.".repeat(3_000));
  }

  @Test
  void read_cutAtAnyByteWhileSkipping_givesTheWholeItems() {
    String feed = rss("<title>a</title>", "<title x='y'>日本&amp;<![CDATA[z]]></title>");
    byte[] bytes = feed.getBytes(UTF_8);
    int secondItemEnd = bytes.length - "\n</channel></rss>".length();

    for (int end = feed.indexOf("\n<item><title x"); end < secondItemEnd; end++) {
      List<FolktagException> skipped = new ArrayList<>();
      ReadOptions options = ReadOptions.defaults().withBadRecordsSkipped(skipped::add);

      assertThat(CorpusFiles.read(new ByteArrayInputStream(bytes, 0, end), "in", options))
          .extracting(Document::title)
          .containsExactly("a");
      assertThat(skipped).singleElement().asString().contains("cut off");
    }
  }

  @Test
  void read_controlCharactersAndHtmlNames_areKeptWhereverTheyFall() {
    String text = "a\b&#11;&#x1B;&mdash;z".repeat(3_000);

    assertThat(read(rss("<title>" + text + "</title>")).get(0).title())
        .isEqualTo("a\b\013\033—z".repeat(3_000));
  }

  @Test
  void read_declaredEncoding_isUsedUnlessTheOptionNamesAnother() {
    String feed = rss("<title>日本</title>");
    Charset eucJp = Charset.forName("EUC-JP");
    byte[] right = ("<?xml version='1.0' encoding='EUC-JP'?>" + feed).getBytes(eucJp);
    byte[] wrong = ("<?xml version='1.0' encoding='UTF-8'?>" + feed).getBytes(eucJp);

    assertThat(title(right, ReadOptions.defaults())).isEqualTo("日本");
    assertThat(title(wrong, ReadOptions.defaults().withEncoding(eucJp))).isEqualTo("日本");
    assertThatThrownBy(() -> title(wrong, ReadOptions.defaults()))
        .hasMessageContainingAll("line 2", "ReadOptions.withEncoding");
    assertThatThrownBy(() -> read("<?xml version='1.0' encoding='odd'?>" + feed))
        .hasMessageContainingAll("\"odd\"", "ReadOptions.withEncoding");
  }

  private static String title(byte[] feed, ReadOptions options) {
    return CorpusFiles.read(new ByteArrayInputStream(feed), "in", options).toList().get(0).title();
  }
}
