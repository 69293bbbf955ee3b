package dev.folktag.weblog.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Literal addresses are only parsed here: nothing is looked up or connected to. */
class AddressGuardTest {
  private static AddressGuard answering(String... literals) throws Exception {
    InetAddress[] addresses = new InetAddress[literals.length];
    for (int i = 0; i < literals.length; i++) {
      addresses[i] = InetAddress.getByName(literals[i]);
    }
    return new AddressGuard(
        CrawlSettings.DEFAULT.withAllowedHosts(Set.of("Own.test")), host -> addresses);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "127.9.9.9",
        "10.0.0.1",
        "172.31.255.255",
        "192.168.1.1",
        "169.254.0.1",
        "100.127.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1",
        "fd00::1",
        "ff02::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
        "2001::1"
      })
  void resolve_anySpecialAddress_isRefusedUnlessAllowed(String address) throws Exception {
    AddressGuard guard = answering("11.0.0.1", address);
    assertThatThrownBy(() -> guard.resolve("blog.test", 80))
        .hasMessageContaining("not a public address");
    assertThat(guard.resolve("own.test")).hasSize(2);
  }

  @Test
  void resolve_neighboursOfSpecialRanges_pass() throws Exception {
    assertThat(
            answering("172.32.0.0", "100.128.0.0", "223.255.255.255", "2a00::1", "64:ff9b::b00:1")
                .resolve("blog.test"))
        .hasSize(5);
  }
}
