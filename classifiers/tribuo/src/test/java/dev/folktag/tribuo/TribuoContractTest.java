package dev.folktag.tribuo;

import dev.folktag.contracts.TaggerContract;
import dev.folktag.core.Tagger;

class TribuoContractTest implements TaggerContract {
  private static final Tagger MODEL = TribuoLearnerTest.trainLogistic();

  @Override
  public Tagger tagger() {
    return MODEL;
  }
}
