/**
 * Fetches feeds and pages from strangers' servers, politely and within limits. It stores nothing.
 *
 * <p>{@link dev.folktag.weblog.crawl.Crawler} is the entry point. Each of its calls is a {@code
 * Round}, which follows redirects and robots.txt, gives each {@code Host} its turn, and has {@code
 * Http} make one request at a time to addresses that {@code AddressGuard} lets through.
 */
package dev.folktag.weblog.crawl;
