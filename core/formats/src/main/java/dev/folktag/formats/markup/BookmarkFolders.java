package dev.folktag.formats.markup;

import dev.folktag.formats.read.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The folders that are open at a place in a bookmark file. */
final class BookmarkFolders {
  /** Browsers make these, so they say nothing of a page. */
  private static final Set<String> BUILT_IN =
      Set.of(
          "bookmarks",
          "bookmarks bar",
          "bookmarks menu",
          "bookmarks toolbar",
          "other bookmarks",
          "mobile bookmarks",
          "unsorted bookmarks",
          "favorites",
          "favourites",
          "favorites bar",
          "other favorites",
          "reading list",
          "imported",
          "unlabeled");

  private final Deque<String> open = new ArrayDeque<>();
  private String heading = "";

  /** Names the list that opens next. */
  void announce(NetscapeEntry folder) {
    boolean builtIn =
        BUILT_IN.contains(folder.title().toLowerCase(Locale.ROOT))
            || folder.attribute("PERSONAL_TOOLBAR_FOLDER").equals("true")
            || folder.attribute("UNFILED_BOOKMARKS_FOLDER").equals("true")
            || folder.attribute("ID").equals("com.apple.ReadingList");
    heading = builtIn ? "" : folder.title();
  }

  /** Follows the tags DL and /DL, and returns false if they nest too deeply. */
  boolean follow(List<String> tags) {
    for (String tag : tags) {
      if (tag.equals("DL")) {
        open.addLast(heading);
      } else {
        open.pollLast();
      }
      heading = "";
    }
    return open.size() <= Limits.NESTING;
  }

  /** Returns the names, outermost first; that of a built-in folder is empty. */
  List<String> names() {
    return List.copyOf(open);
  }
}
