package dev.folktag.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.SparseVector;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Checks a trained model's every node against the textbook formula, worked out densely. */
class NodeScoresTest {
  private static final int FEATURES = 12;

  @Property(seed = "1", tries = 25)
  void nodeScores_naiveBayes_areTheLogOddsAmongTheParentsDocuments(
      @ForAll long seed, @ForAll boolean flat) {
    Random random = new Random(seed);
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      corpus.add(document(random, "t" + random.nextInt(40), "t" + random.nextInt(40)));
    }
    TagModel model =
        Folktag.trainer()
            .learner(Learner.naiveBayes())
            .hierarchy(flat ? HierarchyMethod.flat() : HierarchyMethod.balanced(4, 4))
            .build()
            .train(Corpus.of(corpus));
    Document query = document(random);

    float[] scores = model.nodeScores(query);

    Hierarchy tree = model.hierarchy();
    for (int node = 1; node < tree.size(); node++) {
      List<Document> yes = under(tree, node, corpus);
      List<Document> no = new ArrayList<>(under(tree, tree.parent(node), corpus));
      no.removeAll(yes);
      if (!no.isEmpty()) {
        assertThat((double) scores[node])
            .isCloseTo(logJoint(yes, query) - logJoint(no, query), within(0.03));
      }
    }
  }

  private static Document document(Random random, String... tags) {
    float[] counts = new float[FEATURES];
    for (int i = 0; i < 5; i++) {
      counts[random.nextInt(FEATURES)]++;
    }
    return Document.builder("d" + random.nextLong())
        .vector(SparseVector.dense(counts))
        .tags(tags)
        .build();
  }

  private static List<Document> under(Hierarchy tree, int node, List<Document> corpus) {
    return corpus.stream().filter(document -> isUnder(tree, node, document)).toList();
  }

  private static boolean isUnder(Hierarchy tree, int node, Document document) {
    return tree.tag(node).filter(document.tags()::contains).isPresent()
        || tree.children(node).stream().anyMatch(child -> isUnder(tree, child, document));
  }

  private static double logJoint(List<Document> examples, Document query) {
    double[] counts = totals(examples);
    double all = Arrays.stream(counts).sum();
    double[] asked = totals(List.of(query));
    double sum = Math.log(examples.size());
    for (int feature = 0; feature < FEATURES; feature++) {
      sum += asked[feature] * Math.log((counts[feature] + 1) / (all + FEATURES));
    }
    return sum;
  }

  private static double[] totals(List<Document> documents) {
    double[] totals = new double[FEATURES];
    for (Document document : documents) {
      SparseVector vector = document.vector().orElseThrow();
      for (int i = 0; i < vector.size(); i++) {
        totals[vector.index(i)] += vector.value(i);
      }
    }
    return totals;
  }
}
