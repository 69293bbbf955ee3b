package dev.folktag.classifiers;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.contracts.Generators;
import dev.folktag.contracts.HierarchyContract;
import dev.folktag.contracts.TaggerContract;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.Tagger;
import dev.folktag.core.rules.TagRules;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.hierarchy.Similarity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.Group;

@SuppressWarnings("ClassCanBeStatic") // jqwik finds only inner groups.
class ContractsTest {
  private static final Corpus CORPUS = Generators.sampleCorpus();
  private static final Map<Class<?>, Tagger> TRAINED = new ConcurrentHashMap<>();

  /** Trains once for all of a group's rules. */
  abstract static class Trained implements TaggerContract {
    abstract Tagger train(FolktagTrainer.Builder trainer);

    @Override
    public Tagger tagger() {
      return TRAINED.computeIfAbsent(
          getClass(), group -> train(Folktag.trainer().hierarchy(HierarchyMethod.balanced(4, 4))));
    }
  }

  abstract static class Arranged implements HierarchyContract {
    private final HierarchyMethod method;

    Arranged(HierarchyMethod method) {
      this.method = method;
    }

    @Override
    public Hierarchy hierarchy(Corpus corpus) {
      return Folktag.trainer().hierarchy(method).build().hierarchy(corpus);
    }
  }

  @Group
  class Svm extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.build().train(CORPUS);
    }
  }

  @Group
  class TribuoSvm extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.learner(Learner.tribuoSvm()).policy(Policy.top(2)).build().train(CORPUS);
    }
  }

  @Group
  class NaiveBayes extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.learner(Learner.naiveBayes()).build().train(CORPUS);
    }
  }

  @Group
  class ShrunkNaiveBayes extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer
          .learner(Learner.shrunkNaiveBayes(10))
          .scoring(Scoring.MULTIPLICATIVE)
          .build()
          .train(CORPUS);
    }
  }

  @Group
  class HighEffort extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.highEffort(true).build().train(CORPUS);
    }
  }

  @Group
  class Wirantono extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.preset(Preset.WIRANTONO).build().train(CORPUS);
    }
  }

  @Group
  class Ohkura extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.preset(Preset.OHKURA).build().train(CORPUS);
    }
  }

  @Group
  class OhkuraBalanced extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return trainer.preset(Preset.OHKURA_BALANCED).build().train(CORPUS);
    }
  }

  @Group
  class Layered extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      FolktagTrainer built =
          trainer.policy(Policy.bestF1().atMost(3).withThresholds(Map.of("C++", 0.01))).build();
      return built
          .learnTags(built.train(CORPUS), CORPUS, List.of("C++", "topic9"))
          .withoutTags(List.of("topic10"));
    }
  }

  @Group
  class Ruled extends Trained {
    @Override
    Tagger train(FolktagTrainer.Builder trainer) {
      return TagRules.builder()
          .block("C++")
          .alias("topic8", "topic9")
          .threshold("topic10", 0.01)
          .build()
          .applyTo(trainer.policy(Policy.bestF1().atMost(3)).build().train(CORPUS));
    }
  }

  @Group
  class Flat extends Arranged {
    Flat() {
      super(HierarchyMethod.flat());
    }
  }

  @Group
  class Balanced extends Arranged {
    Balanced() {
      super(HierarchyMethod.balanced(3, 2));
    }
  }

  @Group
  class Clustered extends Arranged {
    Clustered() {
      super(HierarchyMethod.clustered(Similarity.COSINE, 1, 5));
    }
  }

  @Group
  class WirantonoClusters extends Arranged {
    WirantonoClusters() {
      super(HierarchyMethod.wirantono());
    }
  }

  @Group
  class Modularity extends Arranged {
    Modularity() {
      super(HierarchyMethod.modularity());
    }
  }

  @Group
  class Taxonomy extends Arranged {
    Taxonomy() {
      super(HierarchyMethod.taxonomy());
    }
  }

  @Group
  class ModelHierarchy implements HierarchyContract {
    @Override
    public Hierarchy hierarchy(Corpus corpus) {
      FolktagTrainer trainer = Folktag.trainer().hierarchy(HierarchyMethod.taxonomy()).build();
      List<Document> more = new ArrayList<>(corpus.toList());
      more.add(Corpora.document("later", "added"));
      return trainer.learnNewTags(trainer.train(corpus), Corpus.of(more)).hierarchy();
    }
  }
}
