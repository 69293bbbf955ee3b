@import dev.folktag.weblog.browse.*
@param dev.folktag.weblog.store.Labels labels
@param int most
@if(!labels.categories().isEmpty())
  <p class="labels"><span class="source">Author</span>
    @for(String name : labels.categories().stream().limit(most).toList())
      <a class="chip category" dir="auto" href="${Links.tag(name)}">${name}</a>
    @endfor
    @if(labels.categories().size() > most)
      <span class="muted">and ${labels.categories().size() - most} more</span>
    @endif
  </p>
@endif
@if(!labels.predicted().isEmpty())
  <p class="labels"><span class="source">Predicted</span>
    @for(String name : labels.predicted().stream().limit(most).toList())
      <span class="chip predicted"><a dir="auto" href="${Links.tag(name)}">${name}</a><a class="why" href="${Links.why(labels.id(), name)}" aria-label="Why ${name}?" title="Why?">?</a></span>
    @endfor
    @if(labels.predicted().size() > most)
      <span class="muted">and ${labels.predicted().size() - most} more</span>
    @endif
  </p>
@endif
