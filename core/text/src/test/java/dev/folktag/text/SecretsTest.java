package dev.folktag.text;

import static dev.folktag.text.Recorded.partsOf;
import static dev.folktag.text.Recorded.wordsOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          see https://root:hunter@db.test/logs              | see https://db.test/logs
          postgres://root:hun/ter@t#w?o@db.test/logs        | postgres://db.test/logs
          redis://:hunter@cache/0                           | redis://cache/0
          https://hunter@git/repo                           | https://git/repo
          https://root:hun%20ter%2Ftwo@db/logs              | https://db/logs
          ／／ｒｏｏｔ：ｈｕｎｔｅｒ＠ｄｂ                 | //db
          use root:hun!ter@db now                           | use root now
          https://a.test/?t=hunter&q=oak                    | https://a.test/?t&q=oak
          https://a.test/?t=hun%26ter%20two&amp;u=hunter    | https://a.test/?t&amp;u
          https://a.test/;jsessionid=hunter                 | https://a.test/;jsessionid
          https://a.test/#access_token=hunter               | https://a.test/#access_token
          https://a.test/?to=https%3A%2F%2Fb%3Ft%3Dhunter   | https://a.test/?to=https://b?t
          https://a.test/?to=http%3A%2F%2Froot%3Ahunter%40b | https://a.test/?to=http://b
          https://a.test/?token=/hunter                     | https://a.test/?token
          write ann.lee%40example.org now                   | write now
          write zo%C3%AB%2540example.org now                | write now
          set DB_PASSWORD=hunter now                        | set DB_PASSWORD now
          set {"apiKey" : "hunter two"} now                 | set apiKey now
          set 'secret' => 'hunter two' now                  | set secret now
          set Authorization: Basic aHVudGVy now             | set Authorization now
          """)
  void extract_secretInItsPlace_leavesNoTrace(String text, String without) {
    assertThat(everywhere(text)).isEqualTo(everywhere(without));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "deadbeefcafebabe",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4",
        "a1b2c3d4-face-4abc-bead-a1b2c3d4e5f6",
        "AKIAIOSFODNN7EXAMPLE",
        "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY",
        "sk_x7Kq2mP9vLs4Tn8WbZc3Yd6Rf1Hg5JkAe0Uo",
        "Ab3-xYz9_Qw8-LmNo4pQ",
        "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhbm4ifQ.k9X-2mPq_7vLs4Tn8WbZc3Yd6Rf1Hg5JkAe0UoiQ1x"
      })
  void extract_key_leavesNoTrace(String key) {
    assertThat(everywhere("use " + key + " now")).isEqualTo(everywhere("use now"));
    assertThat(partsOf("https://a.test/reset/" + key + "/done")).isEqualTo("a test reset done");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        LETTERS + "0123456789",
        LETTERS + "0123456789-_",
        LETTERS + "0123456789+/",
        "abcdefghijklmnopqrstuvwxyz0123456789",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
      })
  void extract_randomKeys_almostNeverLeaveHalf(String alphabet) {
    Random random = new Random(1);
    Stream<String> keys =
        Stream.generate(
            () ->
                random
                    .ints(32, 0, alphabet.length())
                    .mapToObj(i -> alphabet.substring(i, i + 1))
                    .collect(Collectors.joining()));

    assertThat(keys.limit(1000).filter(key -> wordsOf(key).length() > 16)).hasSizeLessThan(10);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sha256 x86_64 log4j2 i18n utf8mb4",
        "x86_64-w64-mingw32-gcc",
        "ECDHE-RSA-AES128-GCM-SHA256",
        "libgtk2.0-0 python3-pyqt5.qtsql",
        "XMLHttpRequestUpload Log4j2ConfigurationFactory getElementsByTagNameNS",
        "Geschichtsschreibung Rechtsschutzversicherung",
        "https://social.test:8080/@ann/posts",
        "E=mc2, PPI::Token::Word, turkey: roast, 100%effective"
      })
  void words_namesThatResembleSecrets_areKept(String text) {
    assertThat(TextFeatures.standard().words(text))
        .isEqualTo(TextFeatures.builder().dropPersonalData(false).build().words(text));
  }

  private static Recorded everywhere(String text) {
    return Recorded.from(PersonalDataTest.everywhere(text));
  }
}
