package dev.folktag.cli.tag;

import static java.util.stream.Collectors.toSet;

import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.TagQuery;
import dev.folktag.cli.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that say which tags are known already, and which may be suggested. */
final class QueryOptions {
  @Option(
      names = "--given",
      paramLabel = "TAG",
      description = "A tag already chosen: suggest others, and favour its companions.")
  private List<String> given = new ArrayList<>();

  @Option(names = "--only", paramLabel = "TAG", description = "Suggest only the tags so named.")
  private List<String> only = new ArrayList<>();

  @Option(names = "--except", paramLabel = "TAG", description = "Never suggest this tag.")
  private List<String> except = new ArrayList<>();

  /** Returns the query asked for, if any was, and warns of names that may be mistyped. */
  Optional<TagQuery> query(TagModel model, Console console) {
    List<String> named = Stream.of(given, only, except).flatMap(List::stream).distinct().toList();
    if (named.isEmpty()) {
      return Optional.empty();
    }
    Set<String> known = model.tags().stream().map(model::tagKey).collect(toSet());
    named.stream()
        .filter(tag -> !known.contains(model.tagKey(tag)))
        .forEach(tag -> console.say("The model has no tag \"" + tag + "\"."));
    TagQuery query = TagQuery.any().given(given).except(except);
    return Optional.of(only.isEmpty() ? query : query.only(only));
  }
}
