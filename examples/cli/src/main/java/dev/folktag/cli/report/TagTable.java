package dev.folktag.cli.report;

import static java.util.stream.Collectors.toMap;

import dev.folktag.cli.measure.Measure;
import dev.folktag.cli.measure.NodeFigures;
import dev.folktag.core.TagNames;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.core.folksonomy.TagFrequency;
import dev.folktag.eval.Confusion;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Every tag's figures, stored once by column for the sortable table and the scatter plots. */
final class TagTable {
  static final String ROC = "AU-ROC";
  static final String HULL = "AU-ROCCH";

  private static final Confusion UNTESTED = new Confusion(0, 0, 0, 0);

  private final List<String> tags;
  private final List<Map<String, ?>> columns = new ArrayList<>();

  private TagTable(List<String> tags) {
    this.tags = tags;
  }

  static DomContent of(CorpusStatistics corpus, List<Model> models) {
    TagTable table = new TagTable(corpus.tags().stream().map(TagFrequency::tag).toList());
    table.add(
        "", "Documents", "COUNT", corpus.tags().stream().map(TagFrequency::documents).toList());
    models.forEach(table::addColumnsOf);
    return Widget.of("tags", Map.of("tags", table.tags, "columns", table.columns));
  }

  private void addColumnsOf(Model model) {
    Map<String, Confusion> byKey =
        model.figures().tags().byTag().entrySet().stream()
            .collect(toMap(tag -> TagNames.key(tag.getKey()), Map.Entry::getValue));
    List<Confusion> counts = each(tag -> byKey.getOrDefault(TagNames.key(tag), UNTESTED));
    for (Measure measure : List.of(Measure.F1, Measure.PRECISION, Measure.RECALL)) {
      add(model.name(), measure.label(), "PERCENT", counts.stream().map(measure::of).toList());
    }
    NodeFigures nodes = model.figures().nodes();
    add(model.name(), ROC, "AREA", each(tag -> nodes.areas(tag).roc()));
    add(model.name(), HULL, "AREA", each(tag -> nodes.areas(tag).hull()));
    add(model.name(), "Given", "COUNT", counts.stream().map(Confusion::given).toList());
  }

  private <T> List<T> each(Function<String, T> figure) {
    return tags.stream().map(figure).toList();
  }

  private void add(String model, String name, String format, List<?> values) {
    columns.add(Map.of("model", model, "name", name, "format", format, "values", values));
  }
}
