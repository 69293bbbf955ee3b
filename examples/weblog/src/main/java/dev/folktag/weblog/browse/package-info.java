/** The web pages. Types are public for the templates; only {@code Browser} is for callers. */
package dev.folktag.weblog.browse;
