@import dev.folktag.weblog.browse.*
@import java.util.*
@import dev.folktag.weblog.store.Article
@param List<String> tags
@param int total
@param List<Article> articles
@param boolean first
@param Optional<Cursor> next
@param List<Tag> related
@param List<Tag> categories
@param List<Branch> path
!{String title = tags.isEmpty() ? "Latest articles" : String.join(" + ", tags);}
@template.parts.layout(title = title, content = @`
  @template.parts.path(path = path)
  <h1 dir="auto">${title}</h1>
  <p class="labels muted"><span id="total">${Text.count(total, "article")}</span>
    @if(tags.size() > 1)
      @for(String tag : tags)
        <a class="chip remove" href="${Links.widened(tags, tag)}" aria-label="Remove ${tag}"><bdi>${tag}</bdi> ×</a>
      @endfor
    @endif
    @if(!related.isEmpty() || !categories.isEmpty())
      <a class="jump" href="#related">Narrow by another tag</a>
    @endif
  </p>
  <div class="split">
    <div>
      @for(Article article : articles)
        <article class="card">
          <h2 dir="auto"><a href="${Links.article(article.labels().id())}">${Text.heading(article.document())}</a></h2>
          @template.parts.byline(article = article)
          @if(!article.document().text().isBlank() && !article.document().text().equals(Text.heading(article.document())))
            <p dir="auto">${Text.start(article.document().text(), 240)}</p>
          @endif
          @template.parts.labels(labels = article.labels(), most = 10)
        </article>
      @endfor
      <nav class="pager" aria-label="Pages">
        @if(!first)
          <a href="${Links.articles(tags)}">Newest</a>
        @endif
        @if(next.isPresent())
          <a rel="next" href="${Links.older(tags, next.get())}">Older</a>
        @endif
      </nav>
    </div>
    <aside id="related">
      @if(!related.isEmpty())
        <h2>Related tags</h2>
        @template.parts.counts(tags = related, within = tags)
      @endif
      @if(!categories.isEmpty())
        <h2>Authors' categories</h2>
        @template.parts.counts(tags = categories, within = tags)
      @endif
    </aside>
  </div>
`)
