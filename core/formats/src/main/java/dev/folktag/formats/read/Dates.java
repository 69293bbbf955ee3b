package dev.folktag.formats.read;

import static java.lang.Integer.parseInt;
import static java.time.ZoneOffset.UTC;

import dev.folktag.formats.options.DateOrder;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the usual spellings of a date, alike in every locale and time zone. */
final class Dates {
  private static final int MAX_LENGTH = 100;

  /** The commonest spelling. It is read directly, since the general way is slow. */
  private static final Pattern ISO_UTC =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ");

  private static final Pattern TIME =
      Pattern.compile(
          "(?:(?<=\\d)T|\\bAT )?(?<hour>\\d\\d?):(?<minute>\\d\\d)"
              + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?\\h*(?<half>[AP]M)?"
              + "\\h*(?<zone>Z|UTC?|GMT|[ECMP][SD]T|CES?T|JST)?"
              + "\\h*(?<offset>[+-]\\d\\d(?::?\\d\\d)?)?(?:\\h*[(\\[].*[)\\]])?");
  private static final Pattern NOISE =
      Pattern.compile("\\b(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*|(?<=\\d)(ST|ND|RD|TH)\\b|[年月日]");
  private static final Pattern PART = Pattern.compile("\\d+|[^\\d\\h,./-]+");
  private static final Pattern UNIX_TIME = Pattern.compile("(\\d{9,10})(\\.\\d+)?|(\\d{12,13})");
  private static final Pattern COMPACT = Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)$");

  /** The hours east of UTC of RFC 822's zones, and of three more that feeds often use. */
  private static final Map<String, Integer> ZONES =
      Map.ofEntries(
          Map.entry("EST", -5),
          Map.entry("EDT", -4),
          Map.entry("CST", -6),
          Map.entry("CDT", -5),
          Map.entry("MST", -7),
          Map.entry("MDT", -6),
          Map.entry("PST", -8),
          Map.entry("PDT", -7),
          Map.entry("CET", 1),
          Map.entry("CEST", 2),
          Map.entry("JST", 9));

  private Dates() {}

  /** Parses a date with an optional time and offset, which default to midnight and UTC. */
  static Instant parse(String text, @Nullable DateOrder order) {
    String date = text.strip().toUpperCase(Locale.ROOT);
    Matcher unix = UNIX_TIME.matcher(date);
    if (unix.matches()) {
      return unix.group(1) != null
          ? Instant.ofEpochSecond(Long.parseLong(unix.group(1)))
          : Instant.ofEpochMilli(Long.parseLong(date));
    }
    try {
      require(date.length() <= MAX_LENGTH);
      if (ISO_UTC.matcher(date).matches()) {
        return LocalDateTime.of(
                digits(date, 0, 4),
                digits(date, 5, 7),
                digits(date, 8, 10),
                digits(date, 11, 13),
                digits(date, 14, 16),
                digits(date, 17, 19))
            .toInstant(UTC);
      }
      Matcher time = TIME.matcher(date);
      if (!time.find()) {
        return day(date, order).atStartOfDay().toInstant(UTC);
      }
      String day = date.substring(0, time.start()) + " " + date.substring(time.end());
      return day(day.strip(), order).atTime(time(time)).toInstant(offset(time));
    } catch (DateTimeException | NumberFormatException e) {
      throw new IllegalArgumentException(
          "a date must be like 2024-03-31 or 2024-03-31T09:30:00Z, not " + Lines.quote(text), e);
    }
  }

  private static int digits(String text, int from, int to) {
    return parseInt(text, from, to, 10);
  }

  private static LocalDate day(String text, @Nullable DateOrder order) {
    String plain = NOISE.matcher(COMPACT.matcher(text).replaceAll("$1-$2-$3")).replaceAll(" ");
    List<String> parts =
        new ArrayList<>(PART.matcher(plain).results().map(MatchResult::group).toList());
    require(!parts.isEmpty() && parts.size() <= 3);
    for (int at = 0; at < parts.size(); at++) {
      if (Character.isLetter(parts.get(at).charAt(0))) {
        int month = month(parts.remove(at));
        return dayOfNamedMonth(month, parts);
      }
    }
    if (parts.get(0).length() == 4) {
      return LocalDate.of(parseInt(parts.get(0)), partOrOne(parts, 1), partOrOne(parts, 2));
    }
    require(parts.size() == 3);
    int first = parseInt(parts.get(0));
    int second = parseInt(parts.get(1));
    int year = year(parts.get(2));
    if (order == null && first != second && first <= 12 && second <= 12) {
      throw new IllegalArgumentException(
          Lines.quote(text)
              + " may give the day or the month first; set ReadOptions.withDateOrder");
    }
    return (order == null ? second <= 12 : order == DateOrder.DAY_FIRST)
        ? LocalDate.of(year, second, first)
        : LocalDate.of(year, first, second);
  }

  private static LocalDate dayOfNamedMonth(int month, List<String> numbers) {
    require(!numbers.isEmpty());
    if (numbers.get(0).length() == 4) {
      return LocalDate.of(year(numbers.get(0)), month, partOrOne(numbers, 1));
    }
    require(numbers.size() == 2);
    return LocalDate.of(year(numbers.get(1)), month, parseInt(numbers.get(0)));
  }

  private static int partOrOne(List<String> parts, int index) {
    return index < parts.size() ? parseInt(parts.get(index)) : 1;
  }

  private static int month(String name) {
    for (Month month : Month.values()) {
      if (name.length() >= 3 && month.name().startsWith(name)) {
        return month.getValue();
      }
    }
    throw new DateTimeException("no such month");
  }

  /** Two digits mean 1950 to 2049, as in RFC 2822. */
  private static int year(String digits) {
    require(digits.length() == 2 || digits.length() == 4);
    int year = parseInt(digits);
    return digits.length() == 4 ? year : year + (year < 50 ? 2000 : 1900);
  }

  private static LocalTime time(Matcher time) {
    int hour = parseInt(time.group("hour"));
    String half = time.group("half");
    if (half != null && hour <= 12) {
      hour = hour % 12 + (half.equals("PM") ? 12 : 0);
    }
    String second = time.group("second");
    String fraction = time.group("fraction");
    return LocalTime.of(
        hour,
        parseInt(time.group("minute")),
        second == null ? 0 : parseInt(second),
        fraction == null ? 0 : parseInt((fraction + "00000000").substring(0, 9)));
  }

  private static ZoneOffset offset(Matcher time) {
    if (time.group("offset") != null) {
      return ZoneOffset.of(time.group("offset"));
    }
    String zone = time.group("zone");
    return zone == null ? UTC : ZoneOffset.ofHours(ZONES.getOrDefault(zone, 0));
  }

  private static void require(boolean wellFormed) {
    if (!wellFormed) {
      throw new DateTimeException("not a date");
    }
  }
}
