package dev.folktag.classifiers.cluster;

import java.io.Serializable;
import java.util.function.Supplier;

/** A handle that is cheap to serialize, and gives its value on any executor. */
@FunctionalInterface
public interface Shared<T> extends Supplier<T>, Serializable {}
