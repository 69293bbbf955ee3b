package dev.folktag.formats;

import dev.folktag.contracts.CorpusContract;
import dev.folktag.contracts.Generators;
import dev.folktag.core.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Group;
import net.jqwik.api.lifecycle.AfterProperty;

class FormatsContractsTest {
  private final Path folder = Files.createTempDirectory("folktag");

  FormatsContractsTest() throws IOException {}

  @AfterProperty
  void deleteFolder() {
    org.assertj.core.util.Files.delete(folder.toFile());
  }

  private Corpus open(String name, String content) throws IOException {
    return CorpusFiles.open(Files.writeString(folder.resolve(name), content));
  }

  @Group
  class GzippedJsonLines implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      Path file = folder.resolve("a.jsonl.gz");
      CorpusFiles.writeJsonLines(Generators.sampleCorpus(), file);
      return CorpusFiles.open(file);
    }
  }

  @Group
  class Json implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      return open("a.json", "[{\"text\":\"a\",\"tags\":[\"x\"]},{\"text\":\"b\",\"tags\":[]}]");
    }
  }

  @Group
  class Table implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      return open("a.csv", "text,tags\na,x\nb,y\n");
    }
  }

  @Group
  class Feed implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      String items = "<item><title>a</title></item><item><title>b</title></item>";
      return open("a.rss", "<rss version=\"2.0\"><channel>" + items + "</channel></rss>");
    }
  }

  @Group
  class Bookmarks implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      String links = "<DT><A HREF=\"http://a.test\">a</A><DT><A HREF=\"http://b.test\">b</A>";
      return open("a.html", "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>" + links + "</DL>");
    }
  }

  @Group
  class Delicious implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      String posts =
          "<post href=\"http://a.test\" tag=\"x\"/><post href=\"http://b.test\" tag=\"y\"/>";
      return open("a.xml", "<posts>" + posts + "</posts>");
    }
  }

  @Group
  class Vectors implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      return open("a.svm", "2 3 2\n0 1:1\n1 2:1\n");
    }
  }

  @Group
  class FastText implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      return open("a.txt", "__label__x a\n__label__y b\n");
    }
  }

  @Group
  class Arff implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      return open(
          "a.arff",
          "@relation 'r: -C 1'\n@attribute x {0,1}\n@attribute a real\n@data\n1,2\n0,3\n");
    }
  }

  @Group
  class Folder implements CorpusContract {
    @Override
    public Corpus corpus() throws IOException {
      for (String tag : List.of("x", "y")) {
        Files.writeString(Files.createDirectory(folder.resolve(tag)).resolve(tag + ".txt"), tag);
      }
      return CorpusFiles.open(folder);
    }
  }
}
