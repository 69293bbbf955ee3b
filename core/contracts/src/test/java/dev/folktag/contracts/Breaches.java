package dev.folktag.contracts;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Under each rule's name, an implementation that breaks that rule. */
final class Breaches {
  private static final List<Document> DOCUMENTS = Generators.sampleCorpus().toList().subList(0, 5);
  private static final Tagger SOUND = new LetterTagger();

  private Breaches() {}

  static Map<String, Corpus> corpora() {
    Map<String, Corpus> all = new TreeMap<>();
    all.put("documents_firstPass_givesSeveral", Corpus.of());
    List<Document> rotating = new ArrayList<>(DOCUMENTS);
    all.put(
        "documents_laterPasses_repeatTheFirst",
        () -> {
          Collections.rotate(rotating, 1);
          return rotating.stream();
        });
    AtomicInteger cursor = new AtomicInteger();
    all.put(
        "documents_afterAnAbandonedPass_startAgain",
        () -> DOCUMENTS.stream().map(d -> DOCUMENTS.get(cursor.getAndIncrement() % 5)));
    all.put(
        "forEach_anyAction_makesOnePassOnTheCallingThread",
        new ListCorpus() {
          @Override
          public void forEach(Consumer<? super Document> action) {
            CompletableFuture.runAsync(() -> DOCUMENTS.forEach(action), r -> new Thread(r).start())
                .join();
          }
        });
    all.put(
        "views_anyCorpus_agreeWithAPass",
        new ListCorpus() {
          @Override
          public List<Document> toList() {
            return DOCUMENTS.subList(0, 4);
          }
        });
    return all;
  }

  static Map<String, FeatureExtractor> extractors() {
    Map<String, FeatureExtractor> all = new TreeMap<>();
    AtomicInteger calls = new AtomicInteger();
    all.put("extract_someDocument_givesFeatures", extracting((document, sink) -> {}));
    all.put(
        "extract_afterAnotherDocument_givesTheSameFeatures",
        extracting((document, sink) -> sink.add("call", calls.incrementAndGet())));
    String[] shared = new String[1];
    all.put(
        "extract_manyThreads_agreeWithOne",
        extracting(
            (document, sink) -> {
              shared[0] = document.text();
              LockSupport.parkNanos(100_000);
              sink.add(shared[0]);
            }));
    all.put(
        "extract_otherTags_giveTheSameFeatures",
        extracting((document, sink) -> document.tags().forEach(sink::add)));
    all.put(
        "extract_anyDocument_givesPositiveCounts",
        extracting((document, sink) -> sink.add("links", document.links().size())));
    all.put(
        "id_anyInstance_isTheSameName",
        new SplittingExtractor() {
          @Override
          public String id() {
            return "split" + calls.incrementAndGet();
          }
        });
    all.put(
        "emphasis_anyFeature_isAFactor",
        new SplittingExtractor() {
          @Override
          public double emphasis(String feature) {
            return 1.0 / feature.length();
          }
        });
    all.put(
        "words_anyText_areThoseExtracted",
        new SplittingExtractor() {
          @Override
          public List<String> words(String text) {
            return super.words(text.toLowerCase(Locale.ROOT));
          }
        });
    all.put(
        "spelling_anyFeature_isGiven",
        new SplittingExtractor() {
          @Override
          public UnaryOperator<String> spelling(Document document) {
            return Map.of("the", "The")::get;
          }
        });
    all.put(
        "restore_ownState_behavesAlike",
        new SplittingExtractor() {
          @Override
          public FeatureExtractor restore(byte[] state) {
            return extracting((document, sink) -> sink.word(document.text()));
          }
        });
    return all;
  }

  static Map<String, Tagger> taggers() {
    Map<String, Tagger> all = new TreeMap<>();
    all.put("rank_someDocument_givesTags", ranking((document, k) -> List.of()));
    all.put(
        "rank_anyDocument_givesItsOwnTagsOnce",
        ranking((document, k) -> List.of(new ScoredTag("stranger", 0.5))));
    all.put(
        "answers_anyDocument_areBestFirst",
        ranking((document, k) -> reversed(SOUND.rank(document, k))));
    all.put(
        "rank_anyK_isAPrefixOfLongerRankings",
        ranking((document, k) -> k == 0 ? List.of() : List.of(new ScoredTag("w", 1.0 / k))));
    all.put(
        "answers_documentsOwnTags_playNoPart",
        ranking((document, k) -> document.tags().isEmpty() ? SOUND.rank(document, k) : List.of()));
    all.put(
        "tag_anyDocument_choosesFromTheRanking",
        choosing(ranked -> List.of(new ScoredTag(ranked.get(0).tag(), 1))));
    all.put("tag_anyDocument_keepsToMaxTags", choosing(ranked -> ranked));
    all.put("tag_statedThreshold_decides", choosing(ranked -> ranked.subList(0, 3)));
    all.put(
        "tags_anyTagger_haveDistinctKeys",
        new LetterTagger() {
          @Override
          public List<String> tags() {
            return List.of("w", "W");
          }
        });
    all.put(
        "threshold_absentTag_isEmpty",
        new LetterTagger() {
          @Override
          public OptionalDouble threshold(String tag) {
            return OptionalDouble.of(0.7);
          }
        });
    all.put(
        "answers_text_areThoseForItsDocument",
        new LetterTagger() {
          @Override
          public List<ScoredTag> tag(String text) {
            return tag(Document.builder("").title(text).build());
          }
        });
    all.put(
        "answers_batch_areThoseForEachDocument",
        new LetterTagger() {
          @Override
          public List<? extends List<ScoredTag>> rankAll(List<Document> documents, int k) {
            return super.rankAll(reversed(documents), k);
          }
        });
    return all;
  }

  static Map<String, Hierarchy> hierarchies() {
    Map<String, Hierarchy> all = new TreeMap<>();
    List<String> names = List.of("a", "b", "c");
    List<Integer> flat = List.of(-1, 0, 0);
    all.put("parent_root_isMinusOne", new Tree(List.of(0, 0, 0), names, names));
    all.put("parent_otherNode_comesBeforeIt", new Tree(List.of(-1, 2, 0), names, names));
    all.put("children_anyNode_mirrorTheParents", new Tree(List.of(-1, 0, 1), names, names));
    all.put("tag_anyTag_isOnOneNode", new Tree(flat, List.of("a", "b", "b"), names));
    all.put("name_taggedNode_isItsTag", new Tree(flat, names, List.of("a", "b", "C")));
    return all;
  }

  private static FeatureExtractor extracting(BiConsumer<Document, FeatureExtractor.Sink> extract) {
    return new SplittingExtractor() {
      @Override
      public void extract(Document document, Sink sink) {
        extract.accept(document, sink);
      }
    };
  }

  private static Tagger ranking(BiFunction<Document, Integer, List<ScoredTag>> rank) {
    return new LetterTagger() {
      @Override
      public List<ScoredTag> rank(Document document, int k) {
        return rank.apply(document, k);
      }
    };
  }

  private static Tagger choosing(UnaryOperator<List<ScoredTag>> choose) {
    return new LetterTagger() {
      @Override
      public List<ScoredTag> tag(Document document) {
        return choose.apply(rank(document, 5));
      }
    };
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return copy;
  }

  private static class ListCorpus implements Corpus {
    @Override
    public Stream<Document> documents() {
      return DOCUMENTS.stream();
    }
  }

  /** Three nodes whose children are those of a flat tree, whatever their parents. */
  private record Tree(List<Integer> parents, List<String> tags, List<String> names)
      implements Hierarchy {
    @Override
    public int size() {
      return 3;
    }

    @Override
    public int parent(int node) {
      return parents.get(node);
    }

    @Override
    public List<Integer> children(int node) {
      return node == ROOT ? List.of(1, 2) : List.of();
    }

    @Override
    public Optional<String> tag(int node) {
      return Optional.of(tags.get(node));
    }

    @Override
    public String name(int node) {
      return names.get(node);
    }
  }
}
