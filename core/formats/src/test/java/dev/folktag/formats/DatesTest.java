package dev.folktag.formats;

import static dev.folktag.formats.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.formats.options.DateOrder;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.options.ReadSummary;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  private static final Instant EXPECTED = Instant.parse("2024-04-19T00:00:00Z");

  private static Instant date(String text, ReadOptions options) {
    return read("TITLE|TIME\nx|" + text, options).get(0).date().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024/4/19",
        "20240419",
        "19.04.2024",
        "4/19/24",
        "19-Apr-24",
        "April 19th, 2024",
        "Thu, 18 Apr 2024 19:00:00 EST",
        "Fri Apr 19 02:00:00 +0200 2024",
        "4/19/2024 12:00 AM",
        "2024-04-18 11:00 pm -01:00",
        "1713484800",
        "1713484800000",
        "2024年4月19日"
      })
  void read_anySpelling_givesTheSameInstant(String text) {
    assertThat(date(text, ReadOptions.defaults())).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr", "pl"})
  void read_anotherLocale_changesNeitherNamesNorDates(String language) {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    try {
      assertThat(date("Friday, 19 April 2024", ReadOptions.defaults())).isEqualTo(EXPECTED);
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"soon", "45401", "31/31/2024", "09:30", "2024-04-19 10:00 XYZ"})
  void read_noDate_costsOnlyTheDate(String text) {
    assertThat(read("TITLE|TIME\nx|" + text).get(0).date()).isEmpty();
  }

  @Test
  void read_dayOrMonthFirst_needsTheOption() {
    ReadOptions options = ReadOptions.defaults();

    List<ReadSummary> heard = new ArrayList<>();

    assertThat(read("text,date\nx,01/02/2024", options.withSummary(heard::add)).get(0).date())
        .isEmpty();
    assertThat(heard.get(0).dropped().get(0).firstReason()).contains("ReadOptions.withDateOrder");
    assertThat(date("01/02/2024", options.withDateOrder(DateOrder.DAY_FIRST)))
        .isEqualTo("2024-02-01T00:00:00Z");
    assertThat(date("01/02/2024", options.withDateOrder(DateOrder.MONTH_FIRST)))
        .isEqualTo("2024-01-02T00:00:00Z");
  }
}
