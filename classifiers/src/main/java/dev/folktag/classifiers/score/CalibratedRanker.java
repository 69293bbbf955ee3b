package dev.folktag.classifiers.score;

import dev.folktag.classifiers.features.Coverage;
import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.math.CostOrder;
import dev.folktag.classifiers.math.Lanes;
import dev.folktag.classifiers.model.Calibrator;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The default way from features to probabilities: candidates, their signals, the calibrator.
 * Training sends held-out documents the same way, so the calibrator learns from what it will see.
 */
public final class CalibratedRanker implements Ranker {
  private final Layer layer;
  private final Candidates candidates;
  private final Evidence evidence;

  /** How often a tag is expected to come with the others, before any are known to apply. */
  private final IntToDoubleFunction assumedCompany;

  private final float[] inputs;
  private final float[] units = new float[Lanes.COUNT];
  private final CostOrder order = new CostOrder();

  /** What the calibrator reads: for each candidate tag, a row of its signals' numbers. */
  public record Observation(int[] tags, float[] rows, Coverage coverage) {}

  public CalibratedRanker(Layer layer) {
    this.layer = layer;
    candidates = new Candidates(layer);
    evidence = new Evidence(layer);
    inputs = new float[evidence.width + 1];
    IntToDoubleFunction company = layer.statistics()::shareOfUses;
    for (Signal signal : evidence.signals) {
      company = signal instanceof Companions companions ? companions::meanSupport : company;
    }
    assumedCompany = company;
  }

  /** Returns the candidates and their signals, for a draft that has no calibrator yet. */
  public Observation observe(DocumentFeatures document) {
    if (!layer.isOpen() && !document.hasContent()) {
      return new Observation(new int[0], new float[0], document.coverage());
    }
    candidates.find(document, new int[0]);
    int[] tags = IntStream.range(0, candidates.size()).map(candidates::tag).toArray();
    float[] rows = Arrays.copyOf(evidence.gather(candidates), tags.length * evidence.width);
    return new Observation(tags, rows, document.coverage());
  }

  @Override
  public void rank(DocumentFeatures document, int[] given, Visitor visitor) {
    candidates.find(document, given);
    float[] rows = evidence.gather(candidates);
    Calibrator first = layer.calibrators().get(0);
    double familiarity = first.familiarity().factor(document.coverage(), layer.constants());
    // Under one calibrator log odds rank as probabilities do, so only visited tags need those.
    boolean byLogOdds = given.length == 0 && !layer.isOpen();
    order.clear();
    for (int place = 0; place < candidates.size(); place++) {
      int tag = candidates.tag(place);
      Calibrator calibrator = layer.calibrators().get(tag);
      float value = calibrator.network().logOdds(rows, place * evidence.width, inputs, units);
      if (!byLogOdds) {
        double chance = familiarity * calibrator.probability(value, layer.constants());
        value =
            layer.isOpen()
                ? (float) chance
                : Ranker.inCompany(layer, tag, chance, given, assumedCompany.applyAsDouble(tag));
      }
      order.add(place, -value);
    }
    if (layer.isOpen()) {
      rankOpenLayer(visitor);
      return;
    }
    double last = 1;
    for (int i = 0; i < order.size(); i++) {
      order.sort(i + 1);
      float value = -order.cost(i);
      last =
          Math.min(
              last, byLogOdds ? familiarity * first.probability(value, layer.constants()) : value);
      if (!visitor.visit(candidates.tag(order.item(i)), last)) {
        return;
      }
    }
    rankTheRest(last, visitor);
  }

  /** Tags that are not candidates follow in the tree's order, decaying from the last that is. */
  private void rankTheRest(double ceiling, Visitor visitor) {
    CostOrder leaves = candidates.allLeaves();
    float firstCost = -1;
    for (int i = 0; i < leaves.size(); i++) {
      leaves.sort(i + 1);
      int tag = layer.tree().tagOf(leaves.item(i));
      if (!candidates.contains(tag)) {
        firstCost = firstCost < 0 ? leaves.cost(i) : firstCost;
        if (!visitor.visit(tag, ceiling * decay(leaves.cost(i) - firstCost))) {
          return;
        }
      }
    }
  }

  /**
   * Visits the probable candidates, and then the rest. Tags that are not candidates decay from a
   * fixed probability, and not from the last candidate's, so that no tag depends on another.
   */
  private void rankOpenLayer(Visitor visitor) {
    float ceiling = candidates.constant(Constant.ADDED_TAIL);
    int count = order.size();
    int visited = 0;
    for (order.sort(count); visited < count && -order.cost(visited) > ceiling; visited++) {
      if (!visitor.visit(candidates.tag(order.item(visited)), -order.cost(visited))) {
        return;
      }
    }
    if (!visitor.wants(ceiling)) {
      return;
    }
    CostOrder rest = new CostOrder();
    for (int i = visited; i < count; i++) {
      rest.add(candidates.tag(order.item(i)), order.cost(i));
    }
    CostOrder leaves = candidates.allLeaves();
    for (int i = 0; i < leaves.size(); i++) {
      int tag = layer.tree().tagOf(leaves.item(i));
      if (!candidates.contains(tag)) {
        rest.add(
            tag,
            (float) (-ceiling * decay(leaves.cost(i) - candidates.constant(Constant.ADDED_COST))));
      }
    }
    visitor.visitAll(rest);
  }

  private double decay(float cost) {
    return StrictMath.exp(-layer.constants().get(Constant.TAIL_DECAY) * Math.max(0, cost));
  }
}
