package dev.folktag.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Here because the command depends on every module that has several packages. */
class ArchitectureTest {
  @Test
  void packages_ofEveryModule_formNoCycle() {
    JavaClasses classes =
        new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.folktag");

    assertThat(classes.stream().map(JavaClass::getPackageName))
        .contains(
            "dev.folktag.core.features", "dev.folktag.formats.read", "dev.folktag.cli.report");
    slices().matching("dev.folktag.(**)").should().beFreeOfCycles().check(classes);
  }
}
