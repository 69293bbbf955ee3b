package dev.folktag.formats;

import static java.time.ZoneOffset.UTC;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

/** Reads ISO 8601 dates, alike in every locale and time zone. */
final class Dates {
  private static final DateTimeFormatter ISO =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .optionalStart()
          .appendPattern("['T'][ ]")
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .appendPattern("[ ][XXX][X]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private Dates() {}

  /** Parses a date with an optional time and offset, which default to midnight and UTC. */
  static Instant parse(String text) {
    try {
      TemporalAccessor parsed =
          ISO.parseBest(text.strip(), OffsetDateTime::from, LocalDateTime::from, LocalDate::from);
      if (parsed instanceof LocalDate day) {
        return day.atStartOfDay().toInstant(UTC);
      }
      return parsed instanceof LocalDateTime time ? time.toInstant(UTC) : Instant.from(parsed);
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(
          "a date must be like 2024-03-31 or 2024-03-31T09:30:00Z, not " + Lines.quote(text), e);
    }
  }
}
