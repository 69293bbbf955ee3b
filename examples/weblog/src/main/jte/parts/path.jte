@import dev.folktag.weblog.browse.*
@param java.util.List<Branch> path
@if(path.size() > 1)
  <nav class="path" aria-label="Place in the hierarchy">
    @for(Branch above : path.subList(0, path.size() - 1))
      <a dir="auto" href="${above.address()}">${above.name()}</a> <span aria-hidden="true">›</span>
    @endfor
  </nav>
@endif
