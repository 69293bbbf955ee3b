@import dev.folktag.weblog.browse.*
@param dev.folktag.weblog.store.Article article
<p class="byline">
  <time datetime="${article.labels().time().toString()}">${Text.day(article.labels().time())}</time>
  !{String site = Text.site(article.document());}
  @if(!site.isEmpty())
    · <bdi>${site}</bdi>
  @endif
  @if(Links.isWeb(article.document().url()))
    · <a class="original" href="${article.document().url()}" rel="nofollow noreferrer">Read the original</a>
  @endif
</p>
