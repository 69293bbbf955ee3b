package dev.folktag.cli.measure;

import dev.folktag.eval.Average;
import dev.folktag.eval.Confusion;

/** The figures that judge yes-or-no decisions. */
public enum Measure {
  PRECISION("Precision"),
  RECALL("Recall"),
  F1("F1");

  private final String label;

  Measure(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public double of(Average average) {
    return switch (this) {
      case PRECISION -> average.precision();
      case RECALL -> average.recall();
      case F1 -> average.f1();
    };
  }

  public double of(Confusion counts) {
    return of(new Average(counts.precision(), counts.recall(), counts.f1()));
  }
}
