/** Learners: what turns rows and labels into the weights of linear classifiers. */
@NullMarked
package dev.folktag.classifiers.learn;

import org.jspecify.annotations.NullMarked;
