package dev.folktag.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.folktag.core.FolktagException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Fuzzes a reader: damages good input, and checks that the result is read or clearly refused. */
public final class Damage {
  private static final String CHARACTERS = " \n\r\t,:{}'\"\\%#?@-.e0127\0\uFEFF猫";
  private static final List<String> WORDS =
      List.of("", "''", "NaN", "1e99", "2000000000", "2147483647", "2147483648", "9".repeat(20));

  private Damage() {}

  /**
   * Returns a text after one to four edits: characters or numbers put in, spans cut or repeated.
   */
  public static Arbitrary<String> to(String good) {
    return Arbitraries.randomValue(
        random -> {
          StringBuilder text = new StringBuilder(good);
          for (int edits = 1 + random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
            edit(text, random);
          }
          return text.toString();
        });
  }

  /**
   * Runs a reader, which must return or throw a {@link FolktagException} in its own words.
   *
   * @param mostBytes how much the calling thread may allocate meanwhile; read good input first, so
   *     that loading classes does not count
   * @return what was read, or nothing if it was refused
   */
  public static <T> Optional<T> assertReadOrRefused(long mostBytes, Callable<T> reader)
      throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    Optional<T> read = Optional.empty();
    String refusal = "none";
    try {
      read = Optional.of(reader.call());
    } catch (FolktagException e) {
      refusal = e.getMessage();
    }
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    assertThat(allocated).as("bytes allocated").isLessThanOrEqualTo(mostBytes);
    assertThat(refusal).isNotBlank().doesNotContainPattern("\\w+Exception|\\bnull\\b");
    return read;
  }

  private static void edit(StringBuilder text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + random.nextInt(random.nextInt(4) == 0 ? 40 : 3));
    String replacement =
        switch (random.nextInt(5)) {
          case 0 -> text.substring(at, end).repeat(2);
          case 1 -> "";
          case 2 -> WORDS.get(random.nextInt(WORDS.size()));
          default -> String.valueOf(CHARACTERS.charAt(random.nextInt(CHARACTERS.length())));
        };
    text.replace(at, end, replacement);
  }
}
