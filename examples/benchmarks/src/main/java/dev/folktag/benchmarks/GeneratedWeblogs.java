package dev.folktag.benchmarks;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.internal.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Weblog articles in a made-up language, made as they are read. Categories, sites and words follow
 * power laws, lengths are log-normal, and a tenth of the words come from the article's categories.
 * Such text has more distinct word pairs than real text, and so is the harder case for memory.
 *
 * @param first the number of the first article; other numbers give test articles
 * @param meanWords the mean length of an article's text
 */
record GeneratedWeblogs(int first, int articles, int categories, int meanWords) implements Corpus {
  private static final int LEXICON = 1_000_000;
  private static final int TITLE_WORDS = 6;
  private static final int WORDS_PER_CATEGORY = 200;
  private static final int CATEGORIES_PER_TOPIC = 30;
  private static final int ARTICLES_PER_SITE = 15;
  private static final double TOPICAL_SHARE = 0.1;
  private static final double LENGTH_SPREAD = 0.8;
  private static final String CONSONANTS = "bdfghklmnprstvwz";
  private static final String VOWELS = "aiou";

  @Override
  public Stream<Document> documents() {
    return IntStream.range(first, first + articles).mapToObj(this::article);
  }

  private Document article(int number) {
    SplittableRandom random = new SplittableRandom(Seeds.derive(0, number));
    List<Integer> own = new ArrayList<>();
    // The first articles see to it that every category is used.
    own.add(number < categories ? number : zipf(random, categories));
    while (random.nextInt(4) == 0) {
      own.add(zipf(random, categories));
    }
    double length =
        meanWords * Math.exp(LENGTH_SPREAD * (random.nextGaussian() - LENGTH_SPREAD / 2));
    return Document.builder("article-" + number)
        .title(words(TITLE_WORDS, own, random))
        .text(words(1 + (int) length, own, random))
        .site("site-" + random.nextInt(1 + articles / ARTICLES_PER_SITE))
        .tags(own.stream().map(category -> spelled(wordOf(category, 0)) + "-" + category).toList())
        .build();
  }

  private String words(int count, List<Integer> own, SplittableRandom random) {
    StringBuilder text = new StringBuilder(8 * count);
    for (int i = 0; i < count; i++) {
      int word =
          random.nextDouble() < TOPICAL_SHARE
              ? wordOf(own.get(random.nextInt(own.size())), zipf(random, WORDS_PER_CATEGORY))
              : zipf(random, LEXICON);
      spell(word, text).append(' ');
    }
    return text.toString();
  }

  /** Every other word of a category is shared with the rest of its topic. */
  private int wordOf(int category, int rank) {
    int owner = rank % 2 == 0 ? category : -1 - category % (1 + categories / CATEGORIES_PER_TOPIC);
    return 1000 + (int) (Seeds.fraction(Seeds.derive(owner, rank)) * LEXICON / 5);
  }

  /** Returns a rank from 0 up to {@code count}, with a chance that falls as 1 / rank. */
  private static int zipf(SplittableRandom random, int count) {
    return (int) Math.exp(random.nextDouble() * Math.log(count + 1)) - 1;
  }

  private static String spelled(int word) {
    return spell(word, new StringBuilder()).toString();
  }

  private static StringBuilder spell(int word, StringBuilder text) {
    for (int rest = word + 1; rest > 0; rest >>= 6) {
      text.append(CONSONANTS.charAt(rest & 15)).append(VOWELS.charAt((rest >> 4) & 3));
    }
    return text;
  }
}
