package dev.folktag.text;

import dev.folktag.core.FolktagException;
import java.util.List;
import org.apache.lucene.util.Version;

/**
 * Sums up how Lucene and the JDK analyse a language, by what they make of its stop words and of
 * some probes. The host chooses their versions, and a model means nothing under another analysis.
 *
 * <p>Stored models hold fingerprints, so the probes must never change.
 */
final class Fingerprint {
  private static final String EVERY_LANGUAGE =
      "Ann's generously running ponies hoped Relational agreed C++ .NET x86_64 3.14 node.js"
          + " e-mail Café İ ﬁx 机器学习 カタカナ 한국어 😀";

  /** A language, its fingerprint under Lucene 9.12, and words in many of its inflections. */
  private static final String PROBES =
      """
      ar 284dd68e والكتاب بالمدرسة المعلمون مكتبات أطفالها إسلامية مُحَمَّد مستشفى ١٢٣
      bg 807d4632 книгите градовете учителят красивата момчета вестници пътища
      bn 12f7d37a বইগুলো ছেলেদের করছিলাম মানুষের বাড়িতে শিক্ষকরা ১২৩
      ca 079db58b l'aigua llibres nacions ràpidament cantàvem col·leccions d'història
      ckb 7eecc5fd کتێبەکان پیاوەکە منداڵان دەرگایەک شارەکانی كوردي
      cs 9447e68d knihami městech učitelův krásnějšího ženám kuřatech ruce
      da c207705f bøgerne husets kærlighedens undersøgelser venligst løbende bilernes
      de b6716137 Häuser Büchern Straße Mueller schönsten Lehrerinnen Ergebnisse gelaufen
      el 6b398716 βιβλίων ΑΝΘΡΩΠΟΣ παιδιά αγαπήσαμε γράμματα ομορφότερη καφέδες
      en fea694fb generalizations skies dying happily news archaeology possibly
      es c672c166 libros naciones rápidamente cantábamos luces organización ingleses
      et ca33a7da raamatutega linnades õpetajale ilusamad kirjutasime lastele tööd
      eu a55d6538 liburuak etxeetan mendiko gizonarekin ikasleentzat zaldiaren egiteko
      fa a0f545ee کتابها کتاب‌ها دوستان بزرگترین زیباتر اطلاعات كتابي خانۀ ۱۲۳
      fi 7882d8b1 kirjoissa taloillamme kaupunkien kauneimmat lapsille yössä tutkimuksetkin
      fr 2ab03bbf l'arbre chevaux nationales rapidement chanteuses aimèrent qu'église
      ga 26d20045 leabhair bhfear nAthair t-uisce d'fhág siopadóireacht síceolaíocht
      gl 10f1df05 libros nacións rapidamente cantabamos cidades animais pequeniño
      hi 1eec9f7d किताबें लड़कियों खाऊंगा हिन्दी बच्चों करता १२३
      hu 302ba0aa könyvekben házainkat városokból szebbek gyerekeknek tanárral időt
      hy 629efd54 գրքերը քաղաքներում երեխաների գեղեցկություն կարդացինք արևի
      id 14f58cfd bukunya membacakan pembelajaran keindahan diberikan berlarilah
      it 4b80842a l'albero libri nazioni rapidamente cantavamo amiche dell'università
      ja ae194fc9 東京都で本を読みました 関西国際空港 コンピューター 食べられない 美しかった 形態素解析について
      ko 7e0504a4 한국어를 공부합니다
      lt 881708df knygomis miestuose mokytojams gražiausias skaitėme medžiai
      lv 2f821937 grāmatām pilsētās skolotājiem skaistākais brāļi lāčiem
      ne 4524abe1 किताबहरू केटाहरूलाई गरेको नेपालमा खान्छन् घरबाट १२३
      nl 5d3d07d7 boeken huizen mogelijkheden lichamelijke gelopen kinderen meisjes ideeën
      no d5234de1 bøkene husets kjærlighetens undersøkelser vennligst havers gutane
      pl 77c12d3c książkami miastach nauczycielom piękniejszy czytaliśmy dzieci
      pt 76051d49 livros nações rapidamente cantávamos animais papéis professoras
      pt-br e41e3539 livros nações rapidamente cantávamos felicidade organizações bebendo
      ro ddbad61c cărțile cărţile orașelor oraşelor națiunilor frumoasă citeam copiii
      ru 149ec674 книгами городах красивейшая читавшись ёлки учителей возможность
      sr 597d3581 књигама градовима knjigama učiteljima đaci najlepši čitali
      sv 891a1518 böckerna husets kärlekens undersökningar vänligast löpande friheten
      ta da68e7ef புத்தகங்கள் வீட்டில் படித்தேன் குழந்தைகளுக்கு மரத்தின் ௧௨௩
      te 25957559 పుస్తకాలు పిల్లలకు ఇంటిలో చదివాను వస్తువులు ౧౨౩
      th 7b98a058 นักเรียนอ่านหนังสือภาษาไทยในห้องสมุดของมหาวิทยาลัย ๑๒๓
      tr 161991a5 kitaplarımızdan IŞIK İstanbul'da çocuklara güzelliği okuyormuş
      uk 36d19add книжками містах учителям найкращий читали п'ятьох ґанку
      zh bba0e59d 自然语言处理
      """;

  private Fingerprint() {}

  /** Returns the fingerprint of the analysis that is on the class path. */
  static int of(String language) {
    String stopWords = String.join(" ", Languages.stopWords(language));
    // Neither the options nor Folktag's later versions may change it.
    Tokens tokens =
        LuceneTokens.stems(
            new TextSettings(1, false, false, false, false, false, false, false, 2, language));
    StringBuilder analysed = new StringBuilder(stopWords);
    tokens.start(String.join(" ", EVERY_LANGUAGE, row(language).get(2), stopWords));
    while (tokens.next()) {
      analysed.append(' ').append(tokens.current());
    }
    return analysed.toString().hashCode();
  }

  /** Returns the fingerprint that stands for a model of version 1, which stored none. */
  static int ofVersion1(String language) {
    return Integer.parseUnsignedInt(row(language).get(1), 16);
  }

  static void require(String language, int stored) {
    if (of(language) != stored) {
      throw new FolktagException(
          "the analysis of the language \""
              + language
              + "\" has changed since the model was trained, so its tags would be wrong; this is Lucene "
              + Version.LATEST
              + " on Java "
              + Runtime.version().feature()
              + ". Use the versions that trained it"
              + (stored == ofVersion1(language) ? " (Lucene 9.12)" : "")
              + ", or train it again");
    }
  }

  private static List<String> row(String language) {
    String code =
        switch (language) {
          case "nb", "nn" -> "no";
          default -> language;
        };
    int start = ("\n" + PROBES).indexOf("\n" + code + " ");
    return List.of(PROBES.substring(start, PROBES.indexOf('\n', start)).split(" ", 3));
  }
}
