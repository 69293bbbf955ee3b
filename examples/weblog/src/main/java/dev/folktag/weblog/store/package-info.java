/** Feeds, articles, settings and the model, in one SQLite file. */
package dev.folktag.weblog.store;
