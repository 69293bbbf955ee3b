package dev.folktag.formats.tables;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.folktag.core.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

class XmlRowsReaderTest {
  @Test
  void read_stackExchangePosts_givesTheQuestions() {
    String posts =
        """
        <posts>
          <row Id="1" PostTypeId="1" Title="Logs" Body="Keep them." Tags="|linux|c#|" />
          <row Id="2" PostTypeId="2" ParentId="1" Body="An answer." />
          <row Id="3" PostTypeId="1" Title="Soup" Body="Simmer." Tags="&lt;a&gt;&lt;b&gt;" />
        </posts>
        """;

    assertThat(read(posts))
        .extracting(Document::id, Document::title, Document::text, Document::tags)
        .containsExactly(
            tuple("1", "Logs", "Keep them.", List.of("linux", "c#")),
            tuple("3", "Soup", "Simmer.", List.of("a", "b")));
  }

  @Test
  void read_fieldsAsElements_areColumnsToo() {
    String rows =
        """
        <data>
          <row><text>x</text><tags>['a', 'b']</tags></row>
          <row><text>y</text><tags><tag>c, d</tag></tags></row>
        </data>
        """;

    assertThat(read(rows))
        .extracting(Document::tags)
        .containsExactly(List.of("a", "b"), List.of("c, d"));
  }
}
