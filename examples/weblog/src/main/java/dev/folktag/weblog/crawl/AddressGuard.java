package dev.folktag.weblog.crawl;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hc.client5.http.DnsResolver;

/**
 * Refuses hosts that are not on the public internet. The HTTP client connects to the very addresses
 * that pass here, so a name cannot change its answer between the check and the connection.
 */
final class AddressGuard implements DnsResolver {
  private static final List<Range> SPECIAL_V4 =
      List.of(
          Range.v4(8, 0), // this network
          Range.v4(8, 10), // private
          Range.v4(10, 100, 64), // carrier-grade NAT
          Range.v4(8, 127), // loopback
          Range.v4(32, 168, 63, 129, 16), // Azure's platform services
          Range.v4(16, 169, 254), // link-local
          Range.v4(12, 172, 16), // private
          Range.v4(24, 192, 0, 0), // protocol assignments
          Range.v4(24, 192, 0, 2), // documentation
          Range.v4(24, 192, 88, 99), // 6to4 relays
          Range.v4(16, 192, 168), // private
          Range.v4(15, 198, 18), // benchmarking
          Range.v4(24, 198, 51, 100), // documentation
          Range.v4(24, 203, 0, 113), // documentation
          Range.v4(3, 224)); // multicast, reserved and broadcast

  /** Outside it lie loopback, unique-local, link-local, multicast and IPv4-mapped addresses. */
  private static final Range GLOBAL_V6 = Range.v6(3, "2000");

  private static final List<Range> SPECIAL_V6 =
      List.of(
          Range.v6(23, "2001"), // protocol assignments, with Teredo
          Range.v6(32, "20010db8"), // documentation
          Range.v6(16, "2002"), // 6to4
          Range.v6(20, "3fff")); // documentation

  /** How a network that has only IPv6 reaches an IPv4 address, public or not. */
  private static final Range NAT64 = Range.v6(96, "0064ff9b");

  /** Finds a host's addresses. */
  interface Lookup {
    InetAddress[] addresses(String host) throws UnknownHostException;
  }

  private final Set<String> allowedHosts;
  private final Lookup lookup;

  AddressGuard(CrawlSettings settings, Lookup lookup) {
    this.allowedHosts = settings.allowedHosts();
    this.lookup = lookup;
  }

  @Override
  public InetAddress[] resolve(String host) throws UnknownHostException {
    InetAddress[] addresses = lookup.addresses(host);
    for (InetAddress address : addresses) {
      if (!isPublic(address.getAddress()) && !allowedHosts.contains(hostName(host))) {
        throw new Failure(
            "%s is refused, since %s is not a public address; the allow-host option admits it"
                .formatted(host, address.getHostAddress()));
      }
    }
    return addresses;
  }

  @Override
  public String resolveCanonicalHostname(String host) {
    return host;
  }

  /** Returns a host in lower case, and without the brackets of an IPv6 address. */
  static String hostName(String host) {
    return host.strip().toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]", "");
  }

  private static boolean isPublic(byte[] address) {
    if (address.length == 4) {
      return SPECIAL_V4.stream().noneMatch(range -> range.holds(address));
    } else if (NAT64.holds(address)) {
      return isPublic(Arrays.copyOfRange(address, 12, 16));
    }
    return GLOBAL_V6.holds(address) && SPECIAL_V6.stream().noneMatch(range -> range.holds(address));
  }

  private record Range(int bits, byte[] prefix) {
    static Range v4(int bits, int... octets) {
      byte[] prefix = new byte[4];
      for (int i = 0; i < octets.length; i++) {
        prefix[i] = (byte) octets[i];
      }
      return new Range(bits, prefix);
    }

    static Range v6(int bits, String hex) {
      return new Range(bits, Arrays.copyOf(HexFormat.of().parseHex(hex), 16));
    }

    boolean holds(byte[] address) {
      for (int bit = 0; bit < bits; bit++) {
        if (((address[bit / 8] ^ prefix[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
          return false;
        }
      }
      return true;
    }
  }
}
