package dev.folktag.text;

import org.apache.lucene.util.CharsRef;

/** A reusable analysis: a text goes in, and its tokens come out one at a time. */
interface Tokens {
  /** Starts on a text. The one before must have been read to its end. */
  void start(String source);

  /** Moves to the next token, or returns false at the end of the text. */
  boolean next();

  /** Returns the token, in a buffer that the next one overwrites. */
  CharsRef current();
}
