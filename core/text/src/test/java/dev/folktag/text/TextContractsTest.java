package dev.folktag.text;

import dev.folktag.contracts.FeatureExtractorContract;
import dev.folktag.core.FeatureExtractor;
import net.jqwik.api.Group;

@SuppressWarnings("ClassCanBeStatic") // jqwik finds only inner groups.
class TextContractsTest {

  @Group
  class Standard implements FeatureExtractorContract {
    @Override
    public FeatureExtractor extractor() {
      return TextFeatures.standard();
    }
  }

  @Group
  class GermanWithDates implements FeatureExtractorContract {
    @Override
    public FeatureExtractor extractor() {
      return TextFeatures.builder().language("de").dates(true).wordPairLimit(5).build();
    }
  }
}
