-- Times are milliseconds since 1970. A list is its items, one to a line.

CREATE TABLE feeds (
  url TEXT PRIMARY KEY,
  etag TEXT,
  last_modified TEXT,
  failures INTEGER NOT NULL DEFAULT 0,
  due INTEGER NOT NULL,
  problem TEXT
) STRICT;

-- What the author wrote. Ids are never reused, since they are in bookmarks.
CREATE TABLE articles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fingerprint BLOB NOT NULL UNIQUE,
  feed TEXT,
  published INTEGER,
  site TEXT NOT NULL,
  author TEXT NOT NULL,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  text TEXT NOT NULL,
  links TEXT NOT NULL
) STRICT;

-- Apart from the text, so that all of it is quick to read and to rewrite.
CREATE TABLE labels (
  id INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
  time INTEGER NOT NULL,
  categories TEXT NOT NULL,
  predicted TEXT NOT NULL DEFAULT '',
  generation INTEGER NOT NULL DEFAULT 0 -- of the model that predicted
) STRICT;

-- At most one row.
CREATE TABLE model (
  generation INTEGER PRIMARY KEY AUTOINCREMENT,
  bytes BLOB NOT NULL
) STRICT;

-- At most one row: the latest try at training.
CREATE TABLE attempt (
  time INTEGER NOT NULL,
  conclusive INTEGER NOT NULL,
  outcome TEXT NOT NULL
) STRICT;

-- At most one row.
CREATE TABLE settings (
  ohkura INTEGER NOT NULL,
  language TEXT NOT NULL,
  min_sites INTEGER NOT NULL,
  excluded TEXT NOT NULL
) STRICT;

-- Counts changes to labels and the model, for those who hold them in memory.
CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
INSERT INTO revision VALUES (0);
