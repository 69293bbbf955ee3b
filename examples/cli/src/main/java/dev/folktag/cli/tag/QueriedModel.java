package dev.folktag.cli.tag;

import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.TagQuery;
import dev.folktag.classifiers.Tagging;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.List;
import java.util.OptionalDouble;

/** A model that puts one query to every document. */
record QueriedModel(TagModel model, TagQuery query) implements Tagger {

  @Override
  public List<String> tags() {
    return model.tags();
  }

  @Override
  public String tagKey(String name) {
    return model.tagKey(name);
  }

  @Override
  public int maxTags() {
    return model.maxTags();
  }

  @Override
  public OptionalDouble threshold(String tag) {
    return model.threshold(tag);
  }

  @Override
  public List<ScoredTag> tag(Document document) {
    return model.tag(document, query);
  }

  @Override
  public List<ScoredTag> rank(Document document, int k) {
    return model.rank(document, k, query);
  }

  @Override
  public List<Tagging> tagAll(List<Document> documents) {
    return model.tagAll(documents, query);
  }

  @Override
  public List<Tagging> rankAll(List<Document> documents, int k) {
    return model.rankAll(documents, k, query);
  }
}
