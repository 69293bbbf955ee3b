/**
 * What each of Folktag's four interfaces promises, as tests. A test class implements a contract's
 * one abstract method and inherits its rules, which jqwik runs on the JUnit 5 platform.
 */
@NullMarked
package dev.folktag.contracts;

import org.jspecify.annotations.NullMarked;
