package dev.folktag.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.contracts.Damage;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.options.Format;
import dev.folktag.formats.options.ReadOptions;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Fuzzes the parsers that are our own. */
class DamagedInputTest {
  private static final int MOST_BYTES = 2 << 20;
  private static final List<String> VECTORS =
      List.of("3 9 5\n0,4 1:1e-3 8:2 # note\n 2:-1\n3\n", "12,7 0:1 70000:0.5\r\n \n1\t3:4\n");
  private static final String ATTRIBUTES =
      """
      % a comment
      @attribute 'a,b' {0,1}
      @attribute "new york" {0, 1}
      @attribute length numeric
      @attribute colour {red,'sky blue'}
      @data
      """;
  private static final List<String> ARFF =
      List.of(
          "@relation 'trips: -C 2'\n"
              + ATTRIBUTES
              + "1,0,2.5,red\n?,1,?,'sky blue'\n{0 1,2 7}\n{}\n",
          """
          @RELATION 'notes: -C -1'
          @ATTRIBUTE text STRING
          @ATTRIBUTE x {0,1}
          @DATA
          'it\\'s \\u0041\\n',1
          {0 "b"}
          """);

  @Provide
  Arbitrary<String> vectors() {
    return damaged(VECTORS, Format.SPARSE_VECTORS);
  }

  @Provide
  Arbitrary<String> arff() {
    return damaged(ARFF, Format.ARFF);
  }

  @Property(seed = "1", tries = 3000)
  void read_damagedVectors_areReadOrClearlyRefused(@ForAll("vectors") String text)
      throws Exception {
    assertReadOrRefused(text, Format.SPARSE_VECTORS);
  }

  @Property(seed = "1", tries = 5000)
  void read_damagedArff_isReadOrClearlyRefused(@ForAll("arff") String text) throws Exception {
    assertReadOrRefused(text, Format.ARFF);
  }

  private static Arbitrary<String> damaged(List<String> good, Format format) {
    assertThat(good).allMatch(text -> read(text, format) > 1);
    return Arbitraries.oneOf(good.stream().map(Damage::to).toList());
  }

  private static void assertReadOrRefused(String text, Format format) throws Exception {
    Damage.assertReadOrRefused(
        MOST_BYTES,
        () -> {
          try {
            return read(text, format);
          } catch (FolktagException e) {
            assertThat(e).hasMessageMatching("(?s)in(, line \\d+)?: .+");
            throw e;
          }
        });
  }

  private static int read(String text, Format format) {
    return Inputs.read(text, ReadOptions.defaults().withFormat(format)).size();
  }
}
