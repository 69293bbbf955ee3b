package dev.folktag.weblog.browse;

import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Hierarchy;
import dev.folktag.weblog.store.Store;
import java.util.List;
import java.util.Optional;

/** What the pages need in memory, as of one revision of the store. */
record Snapshot(long revision, Optional<TagModel> model, TagIndex index, BrowsingTree tree) {
  static Snapshot of(Store store) {
    // Read first, so that a change made meanwhile calls for another snapshot.
    long revision = store.revision();
    Optional<TagModel> model = store.models().current();
    TagIndex index =
        new TagIndex(
            store.articles()::forEachLabels,
            model.map(TagModel::tags).orElse(List.of()),
            store.models().settings().excluded());
    BrowsingTree tree =
        model.isPresent()
            ? BrowsingTree.of(model.get(), index)
            : new BrowsingTree(Hierarchy.flat(List.of()), index);
    return new Snapshot(revision, model, index, tree);
  }
}
