package dev.folktag.formats.markup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class HtmlTest {
  @Test
  void parse_page_givesWhatIsSeenAndItsLinks() {
    Html page =
        Html.parse(
            """
            <title>Tea &amp; cake</title><style>p {}</style><script>go()</script>
            <p>One</p><p>t<b>w</b>o<!-- no --><span hidden>no</span><template>no</template>
            <a href="/a">three</a> <a href="/a"></a><a href="#top"></a><a href="mailto:x"></a>
            """,
            "https://example.org/post");

    assertThat(page)
        .isEqualTo(new Html("Tea & cake", "One two three", List.of("https://example.org/a")));
  }

  @Test
  void parseIfHtml_plainText_keepsItsAngleBrackets() {
    assertThat(Html.parseIfHtml("List<String> &amp; a<b", "").text())
        .isEqualTo("List<String> & a<b");
    assertThat(Html.parseIfHtml("<i>List&lt;String></i>", "").text()).isEqualTo("List<String>");
  }

  @Test
  void parse_iframeClosedOrNot_hidesOnlyItsOwnContent() {
    String html = "a <iframe src='x'/>b <iframe src=y>c <iframe>no</iframe>d <script/>e";

    assertThat(Html.parse(html, "").text()).isEqualTo("a b c d e");
  }

  @Test
  void declaredCharset_eitherSpelling_isFound() {
    assertThat(Html.declaredCharset("<meta charset=koi8-r>".getBytes(UTF_8))).contains("koi8-r");
    String older = "<META HTTP-EQUIV=Content-Type CONTENT='text/html; charset=Big5'>";
    assertThat(Html.declaredCharset(older.getBytes(UTF_8))).contains("Big5");
    assertThat(Html.declaredCharset("<p>charset=Big5".getBytes(UTF_8))).isEmpty();
  }

  @Test
  void parse_tooManyTags_isRefused() {
    assertThatThrownBy(() -> Html.parse("<b>".repeat(200_001), "")).hasMessageContaining("limit");
  }
}
