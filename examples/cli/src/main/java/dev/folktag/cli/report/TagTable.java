package dev.folktag.cli.report;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toMap;

import dev.folktag.cli.measure.Measure;
import dev.folktag.cli.measure.NodeFigures;
import dev.folktag.eval.Confusion;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Every tag's figures, stored once by column for the sortable table and the scatter plots. */
final class TagTable {
  static final String ROC = "AU-ROC";
  static final String HULL = "AU-ROCCH";

  private static final Confusion UNTESTED = new Confusion(0, 0, 0, 0);

  private final List<String> tags;
  private final UnaryOperator<String> tagKey;
  private final List<Map<String, ?>> columns = new ArrayList<>();

  private TagTable(List<String> tags, UnaryOperator<String> tagKey) {
    this.tagKey = tagKey;
    this.tags = tags;
  }

  static DomContent of(List<ReportedModel> models, UnaryOperator<String> tagKey) {
    // Every model was measured on the same documents, so any one's counts of true tags will do.
    List<Map.Entry<String, Confusion>> commonest =
        models.get(0).figures().tags().byTag().entrySet().stream()
            .filter(tag -> tag.getValue().positives() > 0)
            .sorted(comparingLong(tag -> -tag.getValue().positives()))
            .toList();
    TagTable table = new TagTable(commonest.stream().map(Map.Entry::getKey).toList(), tagKey);
    table.add(
        "",
        "Documents",
        "COUNT",
        commonest.stream().map(tag -> tag.getValue().positives()).toList());
    models.forEach(table::addColumnsOf);
    return Widget.of("tags", Map.of("tags", table.tags, "columns", table.columns));
  }

  private void addColumnsOf(ReportedModel model) {
    Map<String, Confusion> byKey =
        model.figures().tags().byTag().entrySet().stream()
            .collect(toMap(tag -> tagKey.apply(tag.getKey()), Map.Entry::getValue));
    List<Confusion> counts = each(key -> byKey.getOrDefault(key, UNTESTED));
    for (Measure measure : List.of(Measure.F1, Measure.PRECISION, Measure.RECALL)) {
      add(model.name(), measure.label(), "PERCENT", counts.stream().map(measure::of).toList());
    }
    NodeFigures nodes = model.figures().nodes();
    add(model.name(), ROC, "AREA", each(key -> nodes.areas(key).roc()));
    add(model.name(), HULL, "AREA", each(key -> nodes.areas(key).hull()));
    add(model.name(), "Given", "COUNT", counts.stream().map(Confusion::given).toList());
  }

  private <T> List<T> each(Function<String, T> figureByKey) {
    return tags.stream().map(tagKey).map(figureByKey).toList();
  }

  private void add(String model, String name, String format, List<?> values) {
    columns.add(Map.of("model", model, "name", name, "format", format, "values", values));
  }
}
