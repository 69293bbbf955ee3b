@import dev.folktag.weblog.browse.*
@import java.util.*
@param List<Tag> tags
!{int most = tags.get(0).articles();}
!{int least = tags.get(tags.size() - 1).articles();}
<ul class="cloud">
  @for(Tag tag : tags.stream().sorted(Comparator.comparing(Tag::name, String.CASE_INSENSITIVE_ORDER)).toList())
    <li><a class="size${Text.size(tag.articles(), least, most)}" dir="auto" href="${Links.tag(tag.name())}" title="${Text.count(tag.articles(), "article")}">${tag.name()}</a></li>
  @endfor
</ul>
