@import dev.folktag.weblog.browse.*
@import java.util.*
@param String query
@param List<Tag> tags
@template.parts.layout(title = "Find a tag", query = query, content = @`
  <h1>Tags with “<bdi>${query}</bdi>”</h1>
  @if(tags.isEmpty())
    <p class="notice">No tag or category has that in its name.</p>
  @else
    <section class="card columns">
      @template.parts.counts(tags = tags)
    </section>
  @endif
`)
