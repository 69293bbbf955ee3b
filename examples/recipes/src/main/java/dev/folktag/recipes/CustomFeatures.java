package dev.folktag.recipes;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Tags misspelt text, by reading runs of four characters in place of words. */
public final class CustomFeatures implements FeatureExtractor {
  private static final int LENGTH = 4;

  /** A model remembers this name, so change it whenever the features change. */
  @Override
  public String id() {
    return "com.example.character-4-grams";
  }

  @Override
  public void extract(Document document, Sink sink) {
    String text = (" " + document.title() + " " + document.text() + " ").toLowerCase(Locale.ROOT);
    int[] characters = text.codePoints().toArray();
    for (int start = 0; start + LENGTH <= characters.length; start++) {
      sink.add(new String(characters, start, LENGTH));
    }
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      throw new IllegalArgumentException("usage: CustomFeatures CORPUS MODEL TEXT");
    }
    Corpus corpus = CorpusFiles.open(Path.of(args[0]));
    Path file = Path.of(args[1]);
    Folktag.trainer().extractor(new CustomFeatures()).build().train(corpus).save(file);

    // A model file holds no code, so loading it takes the extractor again.
    TagModel characters = Folktag.load(file, new CustomFeatures());
    TagModel words = Folktag.trainer().build().train(corpus);
    System.out.println("words: " + words.rank(args[2], 2));
    System.out.println("characters: " + characters.rank(args[2], 2));
  }
}
