package dev.folktag.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DecimalsTest {
  @Test
  void floor_justBelowAThreshold_staysBelowIt() {
    assertThat(Decimals.floor(Math.nextDown(0.9), 6)).isEqualTo("0.899999");
    assertThat(Decimals.floor(0.9, 6)).isEqualTo("0.900000");
    assertThat(Decimals.floor(1e-9, 6)).isEqualTo("0.000000");
  }

  @Property(seed = "1", tries = 1000)
  void floor_onOrBesideAnyThreshold_agreesWithBigDecimal(
      @ForAll @IntRange(min = 1, max = 1_000_000) int millionths,
      @ForAll @IntRange(min = -2, max = 2) int steps) {
    double value = millionths / 1e6 + steps * Math.ulp(millionths / 1e6);

    assertThat(Decimals.floor(value, 6))
        .isEqualTo(BigDecimal.valueOf(value).setScale(6, RoundingMode.DOWN).toPlainString());
  }
}
