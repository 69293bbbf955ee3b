package dev.folktag.text;

import dev.folktag.core.FolktagException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.util.Version;

/** Lucene's analyzer for each language. They are loaded by name, since some are optional. */
final class Languages {
  static final String DEFAULT = "en";

  /** The default analysis serves these: it stems English, and pairs up CJK characters. */
  private static final Set<String> BUILT_IN = Set.of(DEFAULT, "ko", "zh");

  private static final Map<String, String> ANALYZERS =
      Map.ofEntries(
          Map.entry("ar", "ar.ArabicAnalyzer"),
          Map.entry("bg", "bg.BulgarianAnalyzer"),
          Map.entry("bn", "bn.BengaliAnalyzer"),
          Map.entry("ca", "ca.CatalanAnalyzer"),
          Map.entry("ckb", "ckb.SoraniAnalyzer"),
          Map.entry("cs", "cz.CzechAnalyzer"),
          Map.entry("da", "da.DanishAnalyzer"),
          Map.entry("de", "de.GermanAnalyzer"),
          Map.entry("el", "el.GreekAnalyzer"),
          Map.entry("es", "es.SpanishAnalyzer"),
          Map.entry("et", "et.EstonianAnalyzer"),
          Map.entry("eu", "eu.BasqueAnalyzer"),
          Map.entry("fa", "fa.PersianAnalyzer"),
          Map.entry("fi", "fi.FinnishAnalyzer"),
          Map.entry("fr", "fr.FrenchAnalyzer"),
          Map.entry("ga", "ga.IrishAnalyzer"),
          Map.entry("gl", "gl.GalicianAnalyzer"),
          Map.entry("hi", "hi.HindiAnalyzer"),
          Map.entry("hu", "hu.HungarianAnalyzer"),
          Map.entry("hy", "hy.ArmenianAnalyzer"),
          Map.entry("id", "id.IndonesianAnalyzer"),
          Map.entry("it", "it.ItalianAnalyzer"),
          Map.entry("ja", "ja.JapaneseAnalyzer"),
          Map.entry("lt", "lt.LithuanianAnalyzer"),
          Map.entry("lv", "lv.LatvianAnalyzer"),
          Map.entry("nb", "no.NorwegianAnalyzer"),
          Map.entry("ne", "ne.NepaliAnalyzer"),
          Map.entry("nl", "nl.DutchAnalyzer"),
          Map.entry("nn", "no.NorwegianAnalyzer"),
          Map.entry("no", "no.NorwegianAnalyzer"),
          Map.entry("pl", "pl.PolishAnalyzer"),
          Map.entry("pt", "pt.PortugueseAnalyzer"),
          Map.entry("pt-br", "br.BrazilianAnalyzer"),
          Map.entry("ro", "ro.RomanianAnalyzer"),
          Map.entry("ru", "ru.RussianAnalyzer"),
          Map.entry("sr", "sr.SerbianAnalyzer"),
          Map.entry("sv", "sv.SwedishAnalyzer"),
          Map.entry("ta", "ta.TamilAnalyzer"),
          Map.entry("te", "te.TeluguAnalyzer"),
          Map.entry("th", "th.ThaiAnalyzer"),
          Map.entry("tr", "tr.TurkishAnalyzer"),
          Map.entry("uk", "uk.UkrainianMorfologikAnalyzer"));

  /** The artifacts, after "lucene-analysis-", of the analyzers that are not in "common". */
  private static final Map<String, String> ARTIFACTS =
      Map.of("ja", "kuromoji", "pl", "stempel", "uk", "morfologik");

  /** Stop words somewhere, but also the start of C++, F# and .NET. */
  private static final List<String> NAMES = List.of("c", "f", "net");

  private Languages() {}

  /** Returns our code for a language tag such as "de", "DE_at" or "pt-BR". */
  static String resolve(String tag) {
    String full = tag.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    Set<String> known = new TreeSet<>(ANALYZERS.keySet());
    known.addAll(BUILT_IN);
    String code = known.contains(full) ? full : full.replaceFirst("-.*", "");
    if (!known.contains(code)) {
      throw new IllegalArgumentException(
          "the language must be one of " + String.join(", ", known) + ", not \"" + tag + "\"");
    }
    return code;
  }

  static boolean isBuiltIn(String code) {
    return BUILT_IN.contains(code);
  }

  static boolean isCode(String code) {
    return BUILT_IN.contains(code) || ANALYZERS.containsKey(code);
  }

  /** Returns a new analyzer, or none if the default analysis is the language's. */
  static Optional<Analyzer> analyzer(String code, boolean dropStopWords) {
    if (BUILT_IN.contains(code)) {
      return Optional.empty();
    }
    try {
      if (ARTIFACTS.containsKey(code)) {
        return Optional.of(type(code).getConstructor().newInstance());
      }
      CharArraySet stopWords = new CharArraySet(dropStopWords ? stopWords(code) : List.of(), false);
      return Optional.of(type(code).getConstructor(CharArraySet.class).newInstance(stopWords));
    } catch (ReflectiveOperationException e) {
      throw missing(code, e);
    }
  }

  /** Returns the stop words in order, or none for an analyzer that sees to its own. */
  static List<String> stopWords(String code) {
    if (ARTIFACTS.containsKey(code)) {
      return List.of();
    }
    try {
      CharArraySet words =
          BUILT_IN.contains(code)
              ? EnglishAnalyzer.ENGLISH_STOP_WORDS_SET
              : (CharArraySet) type(code).getMethod("getDefaultStopSet").invoke(null);
      return words.stream()
          .map(word -> new String((char[]) word))
          .filter(word -> !NAMES.contains(word))
          .sorted()
          .toList();
    } catch (ReflectiveOperationException e) {
      throw missing(code, e);
    }
  }

  private static Class<? extends Analyzer> type(String code) throws ClassNotFoundException {
    return Class.forName("org.apache.lucene.analysis." + ANALYZERS.get(code))
        .asSubclass(Analyzer.class);
  }

  private static FolktagException missing(String code, ReflectiveOperationException cause) {
    return new FolktagException(
        "the language \""
            + code
            + "\" needs the artifact org.apache.lucene:lucene-analysis-"
            + ARTIFACTS.getOrDefault(code, "common")
            + ":"
            + Version.LATEST
            + "; add it to your dependencies",
        cause);
  }
}
