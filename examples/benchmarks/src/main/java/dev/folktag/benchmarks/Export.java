package dev.folktag.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.folktag.core.Document;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Writes documents in one format, for its reader to be timed. Only their words are kept, so that
 * nothing needs escaping.
 *
 * @param item a document, in which $id, $text and $tags are filled in
 * @param tag one of its tags, in which $id and $tag are filled in
 */
record Export(
    String name,
    String head,
    String item,
    String tag,
    String betweenTags,
    String between,
    String tail) {
  private static final Pattern NOT_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final String OBJECT = "{\"id\":\"$id\",\"text\":\"$text\",\"tags\":[$tags]}";
  private static final String CHANNEL = "<channel><title>A</title><link>https://example.org</link>";

  static final List<Export> ALL =
      List.of(
          new Export("JSON Lines", "", OBJECT, "\"$tag\"", ",", "\n", "\n"),
          new Export("JSON", "[", OBJECT, "\"$tag\"", ",", ",\n", "]"),
          new Export("CSV", "id,text,tags\n", "$id,$text,\"$tags\"", "$tag", ",", "\n", "\n"),
          new Export("assignments", "user,resource,tag\n", "$tags", "u,$id,$tag", "\n", "\n", "\n"),
          new Export("fastText", "", "$tags $text", "__label__$tag", " ", "\n", "\n"),
          new Export(
              "ARFF",
              "@relation 'a: -C 1'\n@attribute a {0,1}\n@attribute text string\n@data\n",
              "1,'$text'",
              "",
              "",
              "\n",
              "\n"),
          new Export(
              "RSS",
              "<rss version=\"2.0\">" + CHANNEL,
              "<item><guid>$id</guid><description>&lt;p>$text&lt;/p></description>$tags</item>",
              "<category>$tag</category>",
              "",
              "\n",
              "</channel></rss>"),
          new Export(
              "WordPress",
              "<rss version=\"2.0\" xmlns:wp=\"http://wordpress.org/export/1.2/\""
                  + " xmlns:content=\"http://purl.org/rss/1.0/modules/content/\">"
                  + CHANNEL
                  + "<wp:wxr_version>1.2</wp:wxr_version>",
              "<item><wp:post_id>$id</wp:post_id><wp:post_type>post</wp:post_type>"
                  + "<content:encoded><![CDATA[<p>$text</p>]]></content:encoded>$tags</item>",
              "<category domain=\"post_tag\">$tag</category>",
              "",
              "\n",
              "</channel></rss>"),
          new Export(
              "bookmarks",
              "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n",
              "<DT><A HREF=\"https://example.org/$id\" TAGS=\"$tags\">$text</A>",
              "$tag",
              ",",
              "\n",
              "\n</DL>"),
          new Export(
              "Delicious XML",
              "<posts>",
              "<post href=\"https://example.org/$id\" description=\"$text\" tag=\"$tags\"/>",
              "$tag",
              " ",
              "\n",
              "</posts>"));

  Path write(List<Document> documents, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(head);
      for (int id = 0; id < documents.size(); id++) {
        out.write(id == 0 ? "" : between);
        out.write(item(documents.get(id)).replace("$id", Integer.toString(id)));
      }
      out.write(tail);
    }
    return file;
  }

  /** Writes a file for each document, in the folder of its first tag. */
  static Path writeFolder(List<Document> documents, Path folder) throws IOException {
    for (int id = 0; id < documents.size(); id++) {
      Document document = documents.get(id);
      Path own = folder.resolve(document.tags().stream().findFirst().map(Export::word).orElse(""));
      Files.writeString(Files.createDirectories(own).resolve(id + ".txt"), words(document));
    }
    return folder;
  }

  private String item(Document document) {
    String tags =
        document.tags().stream()
            .map(each -> tag.replace("$tag", word(each)))
            .collect(joining(betweenTags));
    return item.replace("$text", words(document)).replace("$tags", tags);
  }

  private static String word(String tag) {
    return NOT_WORDS.matcher(tag).replaceAll("-");
  }

  private static String words(Document document) {
    return NOT_WORDS.matcher(document.title() + " " + document.text()).replaceAll(" ");
  }
}
