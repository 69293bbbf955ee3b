package dev.folktag.cli.io;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Turns the API's options in a library's message into a command's flags. A library writes {@code
 * ReadOptions.withDateOrder}, {@code ReadOptions.withColumns(TEXT)} or {@code set exactTags}, and
 * the flag is the same words with hyphens. An option that the command lacks keeps its name.
 */
record FlagAdvice(Set<String> flags) {
  private static final Pattern OPTION =
      Pattern.compile(
          "ReadOptions\\.with(?:Columns\\(([A-Z_]+)\\)|(\\w+))|(?<=\\bset )([a-z]+[A-Z]\\w*)");

  /** The flags whose words differ from their option's. */
  private static final Map<String, String> OTHERWISE_NAMED =
      Map.of("--format", "--input-format", "--bad-records-skipped", "--skip-bad-records");

  String apply(String message) {
    return OPTION.matcher(message).replaceAll(this::flag);
  }

  private String flag(MatchResult option) {
    String name =
        option.group(1) != null
            ? option.group(1) + "_column"
            : option.group(option.group(2) != null ? 2 : 3);
    String words = "--" + name.replaceAll("(?<=[a-z])(?=[A-Z])|_", "-").toLowerCase(Locale.ROOT);
    String flag = OTHERWISE_NAMED.getOrDefault(words, words);
    return flags.contains(flag) ? flag : option.group();
  }
}
