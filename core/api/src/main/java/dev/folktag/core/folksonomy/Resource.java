package dev.folktag.core.folksonomy;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What people have said of one resource. Only {@link AssignmentCounts} changes it. */
final class Resource {
  final String name;
  final int number;
  final Int2IntOpenHashMap usersByTag = new Int2IntOpenHashMap(2);
  int users;
  @Nullable Instant firstTagged;

  Resource(String name, int number) {
    this.name = name;
    this.number = number;
  }
}
