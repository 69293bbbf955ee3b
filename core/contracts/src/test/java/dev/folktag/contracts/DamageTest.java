package dev.folktag.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.FolktagException;
import java.util.concurrent.Callable;
import net.jqwik.api.Example;

class DamageTest {
  private static final int ROOM = 1 << 20;

  @Example
  void to_goodText_givesManyOthers() {
    assertThat(Samples.of(Damage.to("1 2:3\n4 5:6\n")).stream().distinct()).hasSizeGreaterThan(80);
  }

  @Example
  void assertReadOrRefused_readOrClearlyRefused_passes() throws Exception {
    assertThat(Damage.assertReadOrRefused(ROOM, () -> "read")).contains("read");
    assertThat(Damage.assertReadOrRefused(ROOM, refusing("line 1: no tag"))).isEmpty();
  }

  @Example
  void assertReadOrRefused_crashBorrowedWordsOrTooMuchMemory_fails() {
    assertThatThrownBy(() -> Damage.assertReadOrRefused(ROOM, () -> Integer.parseInt("x")))
        .isInstanceOf(NumberFormatException.class);
    assertThatThrownBy(() -> Damage.assertReadOrRefused(ROOM, refusing("java.io.EOFException")))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> Damage.assertReadOrRefused(ROOM, () -> new byte[2 * ROOM]))
        .hasMessageContaining("bytes allocated");
  }

  private static Callable<String> refusing(String message) {
    return () -> {
      throw new FolktagException(message);
    };
  }
}
