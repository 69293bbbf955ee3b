package dev.folktag.recipes;

import dev.folktag.hierarchy.partition.Graph;
import dev.folktag.hierarchy.partition.Partition;
import dev.folktag.hierarchy.partition.Partitioner;
import java.util.Arrays;
import java.util.List;

/** Places services on two machines, with little traffic between them. It needs only hierarchy. */
public final class Partitioning {
  private Partitioning() {}

  public static void main(String[] args) {
    List<String> services = List.of("web", "billing", "search", "ledger", "cache", "mail");
    Graph traffic =
        Graph.builder(services.size())
            .edge(0, 2, 90) // web and search exchange 90 calls a second
            .edge(0, 4, 70)
            .edge(2, 4, 40)
            .edge(1, 3, 60)
            .edge(1, 5, 20)
            .edge(0, 1, 10)
            .edge(0, 5, 5)
            .build();

    Partition machines = Partitioner.create().partition(traffic, 2);
    for (int machine = 0; machine < machines.partCount(); machine++) {
      System.out.println(
          Arrays.stream(machines.vertices(machine)).mapToObj(services::get).toList());
    }
    System.out.println("calls between machines: " + machines.cut());
  }
}
