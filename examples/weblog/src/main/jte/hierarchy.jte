@import dev.folktag.weblog.browse.*
@import java.util.*
@param List<Branch> path
@param List<Branch> branches
@param int to
!{Branch here = path.get(path.size() - 1);}
!{int preview = 8;}
@template.parts.layout(title = here.name(), content = @`
  @template.parts.path(path = path)
  <h1 dir="auto">${here.name()}</h1>
  @if(here.isTag())
    <p><a href="${Links.tag(here.name())}">${Text.count(here.articles(), "article")}</a></p>
  @elseif(here.children().isEmpty())
    <p class="notice">The hierarchy arranges the model's tags, and there is no model yet.</p>
  @else
    <p class="muted">Tags that go together, the commonest first.</p>
  @endif
  <ul class="tree">
    @for(Branch branch : branches)
      <li class="card">
        <h2><a dir="auto" href="${branch.isTag() ? Links.tag(branch.name()) : branch.address()}">${branch.name()}</a></h2>
        @if(branch.isTag())
          <p class="byline">${Text.count(branch.articles(), "article")}</p>
        @endif
        @if(!branch.children().isEmpty())
          <p class="labels">
            @for(Branch child : branch.children().stream().limit(preview).toList())
              <a class="chip" dir="auto" href="${child.children().isEmpty() ? Links.tag(child.name()) : child.address()}">${child.name()}${child.children().isEmpty() ? "" : " ›"}</a>
            @endfor
            @if(branch.children().size() > preview)
              <a href="${branch.address()}">All ${Text.number(branch.children().size())}</a>
            @endif
          </p>
        @endif
      </li>
    @endfor
  </ul>
  @if(to < here.children().size())
    <nav class="pager" aria-label="Pages"><a rel="next" href="${Links.more(here, to)}">More</a></nav>
  @endif
`)
