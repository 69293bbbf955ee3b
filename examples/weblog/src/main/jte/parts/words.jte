@import dev.folktag.weblog.browse.*
@import dev.folktag.classifiers.WeightedWord
@param String caption
@param java.util.List<WeightedWord> words
@param double scale
@if(!words.isEmpty())
  <table>
    <caption>${caption}</caption>
    @for(WeightedWord word : words)
      <tr>
        <th scope="row" dir="auto">${Text.feature(word.word())}</th>
        <td><progress max="${scale}" value="${Math.abs(word.weight())}" aria-hidden="true"></progress></td>
        <td>${Text.signed(word.weight())}</td>
      </tr>
    @endfor
  </table>
@endif
