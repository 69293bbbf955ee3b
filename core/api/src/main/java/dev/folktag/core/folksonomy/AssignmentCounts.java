package dev.folktag.core.folksonomy;

import dev.folktag.core.folksonomy.Spellings.Spelling;
import dev.folktag.core.names.TagNames;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts assignments as they come, in any order, with each user counted once. */
final class AssignmentCounts {
  private final Map<String, Resource> resources = new LinkedHashMap<>();
  private final Map<String, Integer> users = new HashMap<>();
  private final Spellings tags = new Spellings();

  /** Numbers each pair of a user and a resource. */
  private final Long2IntOpenHashMap bookmarks = new Long2IntOpenHashMap();

  /** The pairs of a bookmark and a tag. */
  private final LongOpenHashSet votes = new LongOpenHashSet();

  void add(Assignment assignment) {
    Resource resource =
        resources.computeIfAbsent(
            assignment.resource(), name -> new Resource(name, resources.size()));
    int bookmark = bookmark(assignment.user(), resource);
    assignment.time().ifPresent(time -> date(resource, time));
    String name = TagNames.clean(assignment.tag());
    if (TagNames.isBlank(name)) {
      return;
    }
    Spelling spelling = tags.find(name);
    if (votes.add(pair(bookmark, spelling.tag))) {
      tags.count(spelling);
      resource.usersByTag.addTo(spelling.tag, 1);
    }
  }

  Folksonomy finish() {
    return new Folksonomy(resources, tags.names(), users.size(), votes.size());
  }

  private int bookmark(String userName, Resource resource) {
    int user = users.computeIfAbsent(userName, name -> users.size());
    long key = pair(user, resource.number);
    int bookmark = bookmarks.getOrDefault(key, bookmarks.size());
    if (bookmark == bookmarks.size()) {
      bookmarks.put(key, bookmark);
      resource.users++;
    }
    return bookmark;
  }

  private static void date(Resource resource, Instant time) {
    if (resource.firstTagged == null || time.isBefore(resource.firstTagged)) {
      resource.firstTagged = time;
    }
  }

  private static long pair(int first, int second) {
    return ((long) first << Integer.SIZE) | second;
  }
}
