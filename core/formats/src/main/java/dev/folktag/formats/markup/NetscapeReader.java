package dev.folktag.formats.markup;

import dev.folktag.core.Document;
import dev.folktag.formats.markup.NetscapeSplitter.Kind;
import dev.folktag.formats.markup.NetscapeSplitter.Piece;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.read.TagSplitter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the HTML that browsers and bookmarking services export. In a file without any tag, a
 * bookmark's folders are its tags; so bookmarks are held back until the first tag shows.
 */
public final class NetscapeReader implements DocumentReader {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
  private static final long MAX_EPOCH_SECOND = 99_999_999_999L;

  private final Source source;
  private final NetscapeSplitter pieces;
  private final TagSplitter splitter;
  private final BookmarkFolders folders = new BookmarkFolders();
  private @Nullable Iterator<Document> heldBack;
  private boolean cutOff;

  private record Bookmark(Document document, List<String> folders) {}

  /** Starts to read. */
  public NetscapeReader(Source source) {
    this.source = source;
    pieces = new NetscapeSplitter(source);
    splitter = TagSplitter.of(source.options(), ",");
  }

  @Override
  public @Nullable Document next() {
    if (heldBack == null) {
      heldBack = readToFirstTag();
    }
    if (heldBack.hasNext()) {
      return heldBack.next();
    }
    Bookmark bookmark = nextBookmark();
    return bookmark == null ? null : bookmark.document();
  }

  private Iterator<Document> readToFirstTag() {
    List<Bookmark> read = new ArrayList<>();
    for (Bookmark bookmark = nextBookmark(); bookmark != null; bookmark = nextBookmark()) {
      read.add(bookmark);
      if (!bookmark.document().tags().isEmpty()) {
        return read.stream().map(Bookmark::document).iterator();
      }
    }
    Map<String, Document> byUrl = new LinkedHashMap<>();
    for (Bookmark bookmark : read) {
      Document page = byUrl.getOrDefault(bookmark.document().id(), bookmark.document());
      List<String> tags = Stream.concat(page.tags().stream(), bookmark.folders().stream()).toList();
      byUrl.put(page.id(), page.toBuilder().tags(tags).build());
    }
    return byUrl.values().iterator();
  }

  private @Nullable Bookmark nextBookmark() {
    for (Piece piece = pieces.next(); piece != null; piece = pieces.next()) {
      // Some files open no list at all, and so close none.
      if (piece.cutOff() && (pieces.isPocket() || !folders.names().isEmpty())) {
        rejectCut();
        return null;
      }
      List<String> structure = NetscapeEntry.cutStructure(piece.text());
      Bookmark bookmark = null;
      try {
        bookmark = read(piece);
      } catch (IllegalArgumentException e) {
        source.reject(piece.line(), String.valueOf(e.getMessage()), e);
      }
      if (!folders.follow(structure)) {
        throw source.error(piece.line(), Limits.TOO_DEEP);
      }
      if (bookmark != null) {
        return bookmark;
      }
    }
    if (!folders.names().isEmpty()) {
      rejectCut();
    }
    return null;
  }

  private void rejectCut() {
    if (!cutOff) {
      cutOff = true;
      source.reject(
          pieces.line(), "the file is cut off inside a list" + source.adviceToSkip(), null);
    }
  }

  private @Nullable Bookmark read(Piece piece) {
    if (piece.kind() == Kind.PREAMBLE) {
      return null;
    }
    NetscapeEntry entry = NetscapeEntry.parse(piece.text().toString());
    if (piece.kind() == Kind.FOLDER) {
      folders.announce(entry);
      return null;
    }
    String url = entry.attribute("HREF");
    if (url.isEmpty()) {
      throw new IllegalArgumentException("a bookmark must have an HREF");
    }
    // Firefox exports its saved searches, such as "Recent tags", as if they were bookmarks.
    return url.startsWith("place:") ? null : new Bookmark(document(url, entry), folders.names());
  }

  private Document document(String url, NetscapeEntry entry) {
    Html notes = Html.parseIfHtml(entry.notes(), url);
    return Document.builder(url)
        .url(url)
        .title(entry.title())
        .text(notes.text())
        .links(notes.links())
        .tags(splitter.split(entry.attribute("TAGS")))
        .date(date(entry.attribute(pieces.isPocket() ? "TIME_ADDED" : "ADD_DATE")))
        .build();
  }

  /** Exporters count in seconds, milliseconds or microseconds, and write 0 for no date. */
  private @Nullable Instant date(String text) {
    if (!NUMBER.matcher(text).matches()) {
      return source.optionalDate(text);
    }
    long time = Long.parseLong(text);
    while (time > MAX_EPOCH_SECOND) {
      time /= 1000;
    }
    return time == 0 ? null : Instant.ofEpochSecond(time);
  }
}
