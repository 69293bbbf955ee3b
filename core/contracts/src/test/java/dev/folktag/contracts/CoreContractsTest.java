package dev.folktag.contracts;

import dev.folktag.core.Corpus;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.Tagger;
import dev.folktag.core.rules.TagRules;
import net.jqwik.api.Group;

/** The core's own implementations, and the sound ones that {@link Breaches} spoils. */
@SuppressWarnings("ClassCanBeStatic") // jqwik finds only inner groups.
class CoreContractsTest {

  @Group
  class InMemory implements CorpusContract {
    @Override
    public Corpus corpus() {
      return Generators.sampleCorpus();
    }
  }

  @Group
  class FilteredAndSteady implements CorpusContract {
    @Override
    public Corpus corpus() {
      return Generators.sampleCorpus().filter(document -> document.tags().size() > 1).steady();
    }
  }

  @Group
  class Rewritten implements CorpusContract {
    @Override
    public Corpus corpus() {
      return TagRules.builder().alias("C++", "cpp").build().rewrite(Generators.sampleCorpus());
    }
  }

  @Group
  class Built implements HierarchyContract {
    @Override
    public Hierarchy hierarchy(Corpus corpus) {
      Hierarchy.Builder tree = Hierarchy.builder();
      corpus.forEach(d -> tree.tag(tree.group(tree.group(Hierarchy.ROOT, ""), d.title()), d.id()));
      return tree.build();
    }
  }

  @Group
  class Splitting implements FeatureExtractorContract {
    @Override
    public FeatureExtractor extractor() {
      return new SplittingExtractor();
    }
  }

  @Group
  class Letters implements TaggerContract {
    @Override
    public Tagger tagger() {
      return new LetterTagger();
    }
  }

  @Group
  class Ruled implements TaggerContract {
    @Override
    public Tagger tagger() {
      return TagRules.builder()
          .block("w")
          .alias("2", "1")
          .threshold("3", 0.2)
          .build()
          .applyTo(new LetterTagger());
    }
  }
}
