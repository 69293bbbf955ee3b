package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.options.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables and JSON in the shapes that other tools write. */
class ExportsTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();

  private static List<String> tags(String cell) {
    return read("text,tags\nx,\"" + cell.replace("\"", "\"\"") + '"').get(0).tags();
  }

  /** In these inputs ' stands for a double quote, and / for a line break. */
  private static String file(String text) {
    return text.replace('\'', '"').replace('/', '\n');
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[c#, new york]",
        "['c#'\n 'new york']",
        "[u'c#', None, 'new\\x20york', nan]",
        "('c#', 'new york',)",
        "'c#', 'new york'",
        "c(\"c#\", \"new york\")",
        "array(['c#', 'new york'], dtype=object)",
        "[np.str_('c#'), np.str_('new york')]",
        "{c#,\"new york\",NULL}",
        "[{'id': 1, 'name': 'c#'}, {'id': 2, 'label': 'new york'}]",
        "{\"choices\": [\"c#\", \"new york\"]}",
        "{'c#': True, 'b': False, 'new york': 1.0}",
        "<c#> <new york>",
        "#c# #new york",
        "c#，new york"
      })
  void read_anyWayToPrintAList_givesItsItems(String cell) {
    assertThat(tags(cell)).containsExactly("c#", "new york");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "{}", "set()", "NULL", "\\N", "nan", "NA", "[None]"})
  void read_missingValue_givesNoTag(String cell) {
    assertThat(tags(cell)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"[WIP] later", "(misc)", "printf()", "none", "http://example.org/a#b"})
  void read_tagThatIsNoList_staysWhole(String cell) {
    assertThat(tags(cell)).containsExactly(cell);
  }

  @ParameterizedTest
  @ValueSource(strings = {"['a', 'b", "['a' ... 'z']", "[0 1 0]", "{'a': 0.7}", "[[0, 5, 'a']]"})
  void read_listThatNamesNoTags_isRefused(String cell) {
    assertThatThrownBy(() -> tags(cell)).hasMessageStartingWith("in, line 2: ");
  }

  @Property(seed = "1", tries = 200)
  void read_anyQuotedItem_survives(@ForAll @Chars({'a', '\'', '"', ',', ']', '\\', '$'}) String s) {
    String quoted = s.replace("\\", "\\\\").replace("'", "\\'");

    assertThat(tags("['x" + quoted + "', 'y']")).containsExactly("x" + s, "y");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Summary,Labels,Labels,Description/T,a,b,x",
        "Title,Abstract Note,Manual Tags/T,x,a; b",
        "title,summary,tags,subjects/T,x,a|b,c",
        "title,text,a,c,b,starred/T,x,1,0,1,1",
        "{'title':'T','text':'x','a':1,'c':0,'b':true}",
        "{'count':1,'results':[{'title':'T','text':'x','tag_names':['a','b']}]}",
        "{'title':'Blog','items':[/{'title':'T','content_text':'x','content_html':'y','tags':'a,b'}]}",
        "{'tags2':[{'name':'a'}],'hits':{'hits':[{'_source':{'title':'T','body':'x','tags':'a,b'}}]}}",
        "{'comments':[{'body':'no','tags':['no']}],'title':'T','body':'x','labels':['a','b']}",
        "[{'title':{'rendered':'T'},'content':{'rendered':'<p>x'},'cats':{'a':1,'b':1,'c':0}}]",
        "[{'u':'','d':'T','n':'x','dt':'','t':['a','b']}]"
      })
  void read_anyShapeOfRecord_givesTheSameDocument(String text) {
    assertThat(read(file(text)))
        .containsExactly(Document.builder("0").title("T").text("x").tags("a", "b").build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          {'text':'x','a':1,'b':0}/{'tags':['c']}            ~ set ReadOptions.withColumns(TAGS)
          text,a,b/x,?,0/y,0,1/z,1,0                         ~ line 2: "a" was read as a tag
          text,label/x,a#b                                   ~ ReadOptions.withTagSeparator
          {'text':{'0':'x'},'tags':{'0':['a']}}              ~ orient="records"
          [{'model':'tag','pk':1},{'model':'doc','pk':1}]    ~ mixes records of "tag" and "doc"
          {'children':[{'title':'a','children':[{'id':1}]}]} ~ hold further records
          """)
  void read_doubtfulShape_givesTheCause(String text, String cause) {
    assertThatThrownBy(() -> read(file(text)))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5_000})
  void read_twoArraysOfRecords_needsAPath(int size) {
    String train = "{'text':'x','tags':['a']},".repeat(size);
    String text = file("{'train':[" + train + "],'test':[{'text':'y','tags':['b']}]}");

    assertThatThrownBy(() -> read(text)).hasMessageContaining("such as \"train.text\"");
    assertThat(read(text, DEFAULTS.withColumns(Field.TEXT, "train.text"))).hasSize(size);
  }

  @Test
  void read_pathsInOptions_passThroughObjectsAndArrays() {
    ReadOptions options =
        DEFAULTS.withColumns(Field.TEXT, "post.words").withColumns(Field.TAGS, "tags[].slug");

    assertThat(read(file("{'post':{'words':'x'},'tags':[{'slug':'a'},{'slug':'b'}]}"), options))
        .containsExactly(Document.builder("0").text("x").tags("a", "b").build());
  }

  @Test
  void read_flags_areTagsOnlyIfNamedOrAlwaysZeroOrOne() {
    String table = "text,a,b,views\nx,1,0,1\ny,0,1,7";

    assertThat(read(table)).map(Document::tags).containsExactly(List.of("a"), List.of("b"));
    assertThat(read("text,likes,views\nx,1,0\ny,3,7")).flatMap(Document::tags).isEmpty();
    assertThat(read(table + "\n", DEFAULTS.withColumns(Field.TAGS, "b", "a")))
        .flatMap(Document::tags)
        .containsExactly("a", "b");
  }

  @Test
  void read_textAndAddressesWithoutHeader_takesEveryLineLiterally() {
    assertThat(read("\"open\t<urn:a> <urn:b>\nshut\"\t<urn:c>\n"))
        .map(document -> document.text() + document.tags())
        .containsExactly("\"open[urn:a, urn:b]", "shut\"[urn:c]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          {'text':'x','annotation':'a','metadata':{'category':'b'}} ~ annotation
          text,annotation,metadata.category/x,a,b                   ~ annotation
          Author,Title,Label,Keywords/Lee,x,Lee2020,a               ~ Keywords
          """)
  void read_rivalTagsColumns_isRefusedWithAdviceThatWorks(String text, String column) {
    assertThatThrownBy(() -> read(file(text)))
        .hasMessageContainingAll(column, "ReadOptions.withColumns(TAGS)");
    assertThat(read(file(text), DEFAULTS.withColumns(Field.TAGS, column)).get(0).tags())
        .containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'text':'x','tags':[0,1]}/{'text':'y','tags':[1,0]}",
        "text,tags/x,[0 1]/y,[1 0]/z,"
      })
  void read_onlyPairsOfFlags_isRefused(String text) {
    assertThatThrownBy(() -> read(file(text))).hasMessageContaining("flags without names");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text,tags/x,[0 1]/y,[1]", "{'text':'x','tags':['0','1']}"})
  void read_zeroAndOneQuotedOrAmongOtherLists_areTags(String text) {
    assertThat(read(file(text)).get(0).tags()).containsExactly("0", "1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          {"title":"&quot;a&quot; &amp;lt;","body":"<p>x</p>"}                ~ "a" &lt;
          {"title":"& or &amp;","body":"<p>x</p>"}                            ~ & or &amp;
          {"title":"a &amp;","body":"x"}                                      ~ a &amp;
          <posts><row Title="a &amp;amp;" Body="&lt;p>x&lt;/p>"/></posts>     ~ a &amp;
          """)
  void read_title_isUnescapedOnlyBesideHtmlInJson(String text, String title) {
    assertThat(read(text).get(0).title()).isEqualTo(title);
  }

  @Test
  void read_rejectedRow_hasNoTags() {
    assertThat(read("text,label,answer\nx,a,accept\ny,a,reject\nz,a,ignore"))
        .map(Document::tags)
        .containsExactly(List.of("a"), List.of(), List.of());
  }

  @Test
  void read_badOptionalFields_costOnlyThemselves() {
    assertThat(read(file("{'text':'x','date':'soon','url':[1],'links':'[[1]]','site':{'a':1}}")))
        .containsExactly(Document.builder("0").text("x").build());
  }

  @ParameterizedTest
  @CsvSource({
    "<p>a &amp; <b>b</b></p>, a & b",
    "a<br />List<String>, a List<String>",
    "List<String> &amp; </div>, List<String> &amp; </div>"
  })
  void read_textThatMayBeHtml_givesWhatAReaderSees(String cell, String text) {
    assertThat(read("text,tags\n" + cell + ",a").get(0).text()).isEqualTo(text);
  }

  @Test
  void html_inARecordOrFromAProgram_givesTextAndLinks() {
    String html = "<a href='/b'>x</a>";
    Document document = HtmlDocument.builder("0", html, "https://example.org/a").build();

    assertThat(document.links()).containsExactly("https://example.org/b");
    assertThat(read("url,body\nhttps://example.org/a," + html)).containsExactly(document);
  }

  @Test
  void write_textAboutHtml_readsBackTheSame() throws IOException {
    Document document = Document.of("Write <b>x</b>");
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    CorpusFiles.writeJsonLines(Corpus.of(document), out);

    assertThat(read(out.toByteArray())).containsExactly(document);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,a,b/,-,-/x,1,0/y,0,1",
        "text,a,b/x,1,0/y,0,1/Total,2,2/,,",
        "text,tags,size/,,kg/x,a,3/y,b,4/Total:,,7",
        "Report\t/\t/x\t<u:a>/y\t<u:b>"
      })
  void read_unitsTotalsAndTitles_areNoDocuments(String text) {
    assertThat(read(file(text)))
        .allMatch(document -> document.tags().size() == 1)
        .extracting(Document::text)
        .containsExactly("x", "y");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text,label/x,1/total,3", "text,size/total,3/x,1"})
  void read_totalWithATagOrAboveOtherRows_isADocument(String text) {
    assertThat(read(file(text))).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Body (HTML)", "bodyText", "textContent", "body_markdown", "Selection"})
  void read_textBesideATitle_isNotIgnored(String name) {
    assertThat(read("title,tags," + name + "\nt,a,x").get(0).text()).isEqualTo("x");
  }

  @Test
  void open_recordsFarIntoAFile_areFound(@TempDir Path folder) throws IOException {
    String users = "{'name': 'u'},".repeat(10_000);
    Path json =
        Files.writeString(
            folder.resolve("site.json"),
            file(
                "{'users': ["
                    + users
                    + "{}], 'posts': [{'text': 'x', 'tags': ['a']}, {'text': 'y'}]}"));

    assertThat(CorpusFiles.open(json).toList())
        .extracting(Document::text)
        .containsExactly("x", "y");
  }

  @Test
  void read_taggedRecordsInATaggedObject_isRefusedWithAdviceThatWorks() {
    String board =
        file(
            "{'name': 'b', 'labels': ['a', 'b'], 'cards': [{'name': 'c', 'desc': 'x', 'labels': ['a']}, {'desc': 'y'}]}");

    assertThatThrownBy(() -> read(board)).hasMessageContaining("such as \"cards.desc\"");
    assertThat(read(board, DEFAULTS.withColumns(Field.TEXT, "cards.desc")))
        .extracting(Document::tags)
        .containsExactly(List.of("a"), List.of());
    assertThat(read(board + "\n" + board)).extracting(Document::title).containsExactly("b", "b");
  }

  @Test
  void read_textThatIsATree_isRefusedWithAdviceThatWorks() {
    String issue =
        file("{'body': {'type': 'doc', 'content': [{'type': 'p', 'text': 'It fails'}]}}");

    assertThatThrownBy(() -> read(issue)).hasMessageContaining("such as \"body.content.text\"");
    assertThat(read(issue, DEFAULTS.withColumns(Field.TEXT, "body.content.text")).get(0).text())
        .isEqualTo("It fails");
  }
}
