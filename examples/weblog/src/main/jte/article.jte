@import dev.folktag.weblog.browse.*
@import java.util.*
@import dev.folktag.classifiers.*
@param dev.folktag.weblog.store.Article article
@param Optional<String> asked
@param Optional<Explanation> explanation
@param double threshold
@template.parts.layout(title = Text.heading(article.document()), content = @`
  <h1 dir="auto">${Text.heading(article.document())}</h1>
  @template.parts.byline(article = article)
  <div class="split wide">
    <article class="card">
      @template.parts.labels(labels = article.labels(), most = 100)
      <p class="text" dir="auto">${Text.start(article.document().text(), 100_000)}</p>
    </article>
    <aside id="why">
      @if(explanation.isPresent())
        !{Explanation why = explanation.get();}
        !{double scale = why.words().stream().mapToDouble(word -> Math.abs(word.weight())).max().orElse(1);}
        <h2>Why ${why.probability() < threshold ? "not " : ""}<bdi>${why.tag()}</bdi>?</h2>
        <p>The model puts its probability at <strong>${Text.percent(why.probability())}</strong>,
          and gives a tag from ${Text.percent(threshold)}.
          ${why.mentioned() ? "The article mentions it by name." : ""}</p>
        @template.parts.words(caption = "Words in favour", words = why.inFavour(10), scale = scale)
        <div class="against">
          @template.parts.words(caption = "Against", scale = scale, words = why.words().stream()
              .filter(word -> word.weight() < 0).sorted(Comparator.comparingDouble(WeightedWord::weight)).limit(5).toList())
        </div>
      @elseif(asked.isPresent())
        <p class="muted">The model in use has no tag “<bdi>${asked.get()}</bdi>”.</p>
      @else
        <p class="muted">No tag is predicted for this article.</p>
      @endif
    </aside>
  </div>
`)
