package dev.folktag.weblog.browse;

import static java.util.Objects.requireNonNullElse;

import dev.folktag.classifiers.TagModel;
import dev.folktag.weblog.store.Article;
import dev.folktag.weblog.store.Store;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers what each page shows. */
final class Pages {
  private static final int CLOUD = 120;
  private static final int LESSER_CLOUD = 40;
  private static final int ARTICLES = 20;
  private static final int RELATED = 15;
  private static final int BRANCHES = 60;
  private static final int MOST_TAGS = 12;

  /** A template, and its parameters by name. */
  record Page(String template, Map<String, Object> parameters) {}

  private final Store store;
  private final Snapshot snapshot;
  private final Context request;

  Pages(Store store, Snapshot snapshot, Context request) {
    this.store = store;
    this.snapshot = snapshot;
    this.request = request;
  }

  Page cloud() {
    TagIndex.Selection all = snapshot.index().select(List.of());
    List<Tag> tags = all.related(true, CLOUD);
    return new Page(
        "home",
        Map.of(
            "articles", all.size(),
            "learned", snapshot.model().map(model -> model.tags().size()).orElse(0),
            "tags", tags,
            "categories", all.related(false, tags.isEmpty() ? CLOUD : LESSER_CLOUD),
            "attempt", store.models().lastAttempt()));
  }

  Page search() {
    String query = parameter("q");
    return new Page(
        "search", Map.of("query", query, "tags", snapshot.index().search(query, CLOUD)));
  }

  Page articles() {
    List<String> tags =
        request.queryParams("tag").stream()
            .filter(name -> !name.isBlank())
            .map(name -> snapshot.index().tag(name).map(Tag::name).orElse(name))
            .distinct()
            .toList();
    if (tags.size() > MOST_TAGS) {
      throw new BadRequestResponse("At most " + MOST_TAGS + " tags can be combined.");
    }
    String after = parameter("after");
    Cursor cursor =
        after.isEmpty() ? Cursor.START : Cursor.parse(after).orElseThrow(() -> bad("after"));
    TagIndex.Selection selection = snapshot.index().select(tags);
    List<Cursor> places = selection.after(cursor, ARTICLES + 1);
    List<Long> ids = places.stream().limit(ARTICLES).map(Cursor::id).toList();
    return new Page(
        "articles",
        Map.of(
            "tags", tags,
            "total", selection.size(),
            "articles", store.articles().find(ids),
            "first", after.isEmpty(),
            "next",
                places.size() > ARTICLES ? Optional.of(places.get(ARTICLES - 1)) : Optional.empty(),
            "related", selection.related(true, RELATED),
            "categories", selection.related(false, RELATED),
            "path", tags.size() == 1 ? snapshot.tree().path(tags.get(0)) : List.of()));
  }

  Page article() {
    String id = request.pathParam("id");
    List<Long> ids = id.matches("\\d{1,18}") ? List.of(Long.valueOf(id)) : List.of();
    Article article =
        store.articles().find(ids).stream()
            .findFirst()
            .orElseThrow(() -> new NotFoundResponse("There is no such article."));
    String why = parameter("why");
    Optional<String> tag =
        why.isEmpty() ? article.labels().predicted().stream().findFirst() : Optional.of(why);
    Optional<TagModel> model = snapshot.model();
    return new Page(
        "article",
        Map.of(
            "article",
            article,
            "asked",
            tag,
            "threshold",
            model.map(TagModel::threshold).orElse(1.0),
            "explanation",
            tag.flatMap(snapshot.index()::tag)
                .filter(Tag::learned)
                .map(known -> model.orElseThrow().explain(article.document(), known.name()))));
  }

  Page hierarchy() {
    String tag = parameter("tag");
    List<Branch> path = tag.isEmpty() ? List.of(snapshot.tree().root()) : snapshot.tree().path(tag);
    if (path.isEmpty()) {
      throw new NotFoundResponse("The model has no such tag now.");
    }
    path = path.subList(0, Math.min(path.size(), number("depth") + 1));
    List<Branch> children = path.get(path.size() - 1).children();
    int from = Math.min(number("from"), children.size());
    int to = Math.min(from + BRANCHES, children.size());
    return new Page(
        "hierarchy", Map.of("path", path, "branches", children.subList(from, to), "to", to));
  }

  private String parameter(String name) {
    return requireNonNullElse(request.queryParam(name), "");
  }

  private int number(String name) {
    String text = parameter(name);
    if (!text.matches("\\d{0,9}")) {
      throw bad(name);
    }
    return text.isEmpty() ? 0 : Integer.parseInt(text);
  }

  private static BadRequestResponse bad(String parameter) {
    return new BadRequestResponse("The \"" + parameter + "\" in this address is malformed.");
  }
}
