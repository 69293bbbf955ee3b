package dev.folktag.formats.markup;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class WordPressReaderTest {
  @Test
  void read_export_givesPostsWithoutCommentsOrInternals() {
    String export =
        """
        <rss xmlns:wp="http://wordpress.org/export/1.2/"
          xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/"
          xmlns:content="http://purl.org/rss/1.0/modules/content/">
        <channel><link>https://example.org</link><wp:wxr_version>1.2</wp:wxr_version>
        <item><guid>1</guid><title>Tea</title><excerpt:encoded>Short</excerpt:encoded>
          <content:encoded><![CDATA[[caption id="2"]<b>Long</b>[/caption] a[0]]]></content:encoded>
          <wp:post_date_gmt>0000-00-00 00:00:00</wp:post_date_gmt>
          <wp:post_date>2024-03-31 09:30:00</wp:post_date><wp:post_type>post</wp:post_type>
          <category domain="category"><![CDATA[Food &amp; drink]]></category>
          <category domain="category">Uncategorized</category>
          <category domain="post_tag">new york</category>
          <category domain="post_format">Aside</category>COMMENTS</item>
        <item><guid>2</guid><wp:post_type>attachment</wp:post_type></item>
        <item><guid>3</guid><wp:post_type>post</wp:post_type><wp:status>trash</wp:status></item>
        </channel></rss>
        """;

    assertThat(read(export.replace("COMMENTS", "<wp:comment>Hello</wp:comment>".repeat(100_001))))
        .containsExactly(
            Document.builder("1")
                .title("Tea")
                .text("Long a[0]")
                .tags("Food & drink", "new york")
                .site("https://example.org")
                .date(Instant.parse("2024-03-31T09:30:00Z"))
                .build());
  }
}
