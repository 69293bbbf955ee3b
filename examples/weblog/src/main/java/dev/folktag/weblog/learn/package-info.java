/** Chooses tags among the categories of authors, and trains and judges a model of them. */
package dev.folktag.weblog.learn;
