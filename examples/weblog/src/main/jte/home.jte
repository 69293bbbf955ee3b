@import dev.folktag.weblog.browse.*
@import java.util.*
@param int articles
@param int learned
@param List<Tag> tags
@param List<Tag> categories
@param Optional<dev.folktag.weblog.store.Attempt> attempt
@template.parts.layout(title = "Tags", content = @`
  <h1>Tags</h1>
  <p class="muted">${Text.count(articles, "article")}, and ${Text.count(learned, "tag")} learned from their authors' categories.</p>
  @if(articles == 0)
    <p class="notice">There are no articles yet. Subscribe with <code>folktag weblog add feeds.opml</code>,
      or load a file with <code>folktag weblog import</code>.</p>
  @elseif(learned == 0)
    <p class="notice">There is no model yet, so articles have only their authors' categories.
      ${attempt.map(last -> last.outcome()).orElse("Training has not run.")}</p>
  @endif
  @if(!tags.isEmpty())
    <section id="tags" class="card" aria-label="Learned tags">
      @template.parts.cloud(tags = tags)
    </section>
  @endif
  @if(!categories.isEmpty())
    <h2>${learned == 0 ? "Authors' categories" : "Other categories, given only by authors"}</h2>
    <section id="categories" class="${learned == 0 ? "card" : "card lesser"}">
      @template.parts.cloud(tags = categories)
    </section>
  @endif
  @if(learned > 0 && attempt.isPresent())
    <p class="muted">Last training, ${Text.day(attempt.get().time())}: ${attempt.get().outcome()}</p>
  @endif
`)
