package dev.folktag.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.folktag.core.Corpus;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.Tagger;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs each rule as a user's build would, on an implementation that breaks it. */
class RulesTest {
  private static Object broken;

  @TestFactory
  Stream<DynamicTest> corpusRule_itsBreach_isCaught() {
    return eachRule(BrokenCorpus.class, Breaches.corpora());
  }

  @TestFactory
  Stream<DynamicTest> extractorRule_itsBreach_isCaught() {
    return eachRule(BrokenExtractor.class, Breaches.extractors());
  }

  @TestFactory
  Stream<DynamicTest> taggerRule_itsBreach_isCaught() {
    return eachRule(BrokenTagger.class, Breaches.taggers());
  }

  @TestFactory
  Stream<DynamicTest> hierarchyRule_itsBreach_isCaught() {
    return eachRule(BrokenHierarchy.class, Breaches.hierarchies());
  }

  private static Stream<DynamicTest> eachRule(Class<?> subject, Map<String, ?> breaches) {
    List<Method> rules =
        Arrays.stream(subject.getMethods())
            .filter(method -> AnnotationSupport.isAnnotated(method, Property.class))
            .toList();
    assertThat(rules).map(Method::getName).hasSameElementsAs(breaches.keySet());
    return rules.stream()
        .map(
            rule ->
                dynamicTest(
                    rule.getName(),
                    () -> assertCaught(subject, rule, breaches.get(rule.getName()))));
  }

  private static void assertCaught(Class<?> subject, Method rule, Object breach) {
    broken = breach;
    Stream<Throwable> failures =
        EngineTestKit.engine("jqwik")
            .configurationParameter("jqwik.database", "")
            .configurationParameter("jqwik.shrinking.default", "OFF")
            .configurationParameter("jqwik.reporting.usejunitplatform", "true")
            .selectors(selectMethod(subject, rule))
            .execute()
            .testEvents()
            .failed()
            .map(event -> event.getRequiredPayload(TestExecutionResult.class))
            .flatMap(result -> result.getThrowable().stream());

    assertThat(failures).as(rule.getName()).singleElement().isInstanceOf(AssertionError.class);
  }

  static class BrokenCorpus implements CorpusContract {
    @Override
    public Corpus corpus() {
      return (Corpus) broken;
    }
  }

  static class BrokenExtractor implements FeatureExtractorContract {
    @Override
    public FeatureExtractor extractor() {
      return (FeatureExtractor) broken;
    }
  }

  static class BrokenTagger implements TaggerContract {
    @Override
    public Tagger tagger() {
      return (Tagger) broken;
    }
  }

  static class BrokenHierarchy implements HierarchyContract {
    @Override
    public Hierarchy hierarchy(Corpus corpus) {
      return (Hierarchy) broken;
    }
  }
}
