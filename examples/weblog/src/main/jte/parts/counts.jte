@import dev.folktag.weblog.browse.*
@import java.util.List
@param List<Tag> tags
@param List<String> within = List.of()
<ul class="counts">
  @for(Tag tag : tags)
    <li><a href="${Links.narrowed(within, tag.name())}"><bdi>${tag.name()}</bdi> <span>${Text.number(tag.articles())}</span></a></li>
  @endfor
</ul>
