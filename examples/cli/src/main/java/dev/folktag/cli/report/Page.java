package dev.folktag.cli.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.body;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.noscript;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.section;
import static j2html.TagCreator.style;
import static j2html.TagCreator.title;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.folktag.core.support.AtomicFile;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An HTML page of sections, which carries its own style and scripts. */
public final class Page {
  // The version is also in the POM.
  private static final String CHART_JS = "META-INF/resources/webjars/chart.js/4.4.9/";
  private static final String OWN = "dev/folktag/cli/report/";
  private static final String LOAD_NOTHING =
      "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

  private final String heading;
  private final String scope;
  private final List<DomContent> links = new ArrayList<>();
  private final List<DomContent> sections = new ArrayList<>();

  Page(String heading, String scope) {
    this.heading = heading;
    this.scope = scope;
  }

  Page add(String name, String introduction, DomContent... content) {
    String id = name.toLowerCase(Locale.ROOT).replace(' ', '-');
    links.add(a(name).withHref("#" + id));
    sections.add(section(h2(name), p(introduction)).withId(id).with(content));
    return this;
  }

  /** Writes the page, replacing a file only with a complete one. */
  public void write(Path file) throws IOException {
    DomContent page = html(pageHead(), pageBody()).withLang("en");
    byte[] bytes = ("<!DOCTYPE html>\n" + page.render() + "\n").getBytes(UTF_8);
    AtomicFile.write(file, out -> out.write(bytes));
  }

  private DomContent pageHead() throws IOException {
    return head(
        meta().withCharset("utf-8"),
        meta().attr("http-equiv", "Content-Security-Policy").withContent(LOAD_NOTHING),
        meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
        title(heading),
        style(rawHtml(resource(OWN + "report.css"))));
  }

  private DomContent pageBody() throws IOException {
    return body(
        header(h1(heading), p(scope), noscript("The plots and lists need JavaScript.")),
        nav().with(links),
        main().with(sections),
        script(rawHtml(chartLibrary())),
        script(rawHtml(resource(OWN + "report.js"))));
  }

  /** Its licence asks to go with every copy. */
  private static String chartLibrary() throws IOException {
    String code = resource(CHART_JS + "dist/chart.umd.js");
    return "/*\n"
        + resource(CHART_JS + "LICENSE.md")
        + "*/\n"
        + code.replace("//# sourceMappingURL=chart.umd.js.map", "");
  }

  private static String resource(String path) throws IOException {
    InputStream own = Page.class.getResourceAsStream("/" + path);
    try (InputStream in = own != null ? own : ClassLoader.getSystemResourceAsStream(path)) {
      return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
    }
  }
}
