package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.weblog.crawl.Crawler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pages", description = "Make a corpus from the pages behind bookmarks.")
final class PagesCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "BOOKMARKS", description = "A bookmark export, or any corpus with URLs.")
  private Path input = Path.of("");

  @Output
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The JSON Lines file to write.")
  private Path output = Path.of("");

  @Mixin private ReadingOptions reading = new ReadingOptions();
  @Mixin private CrawlOptions crawling = new CrawlOptions();

  PagesCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Crawler crawler = new Crawler(crawling.settings());
        Stream<Document> documents = reading.any(input, console.in(), console).documents()) {
      List<Document> bookmarks = documents.toList();
      List<Document> pages =
          crawler.pages(bookmarks, (bookmark, problem) -> console.say("Left out: " + problem));
      if (pages.isEmpty()) {
        throw new FolktagException(input + ": no page could be fetched");
      }
      CorpusFiles.writeJsonLines(Corpus.of(pages), output);
      console.say(
          "Wrote %s for %s."
              .formatted(
                  Words.count(pages.size(), "page"), Words.count(bookmarks.size(), "bookmark")));
    }
    return 0;
  }
}
