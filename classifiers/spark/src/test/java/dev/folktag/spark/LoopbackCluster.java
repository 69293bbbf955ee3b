package dev.folktag.spark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/**
 * A standalone master and two workers of one core: real processes, which listen on loopback only.
 */
final class LoopbackCluster implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** These JVMs live for too short a time to gain from the optimising compiler. */
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private final Path home;
  private final String master;
  private final List<Process> processes = new ArrayList<>();

  LoopbackCluster(Path home) throws IOException {
    this.home = home;
    Files.createDirectories(home.resolve("jars"));
    String port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = Integer.toString(free.getLocalPort());
    }
    master = "spark://" + HOST + ":" + port;
    start("master.Master", "--port", port);
    for (String name : List.of("a", "b")) {
      start(
          "worker.Worker",
          "--cores",
          "1",
          "--memory",
          "1g",
          "--work-dir",
          home.resolve(name).toString(),
          master);
    }
  }

  private void start(String daemon, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                QUICK_START,
                "-Xmx256m",
                "-Dspark.master.rest.enabled=false",
                "org.apache.spark.deploy." + daemon,
                "--host",
                HOST,
                "--webui-port",
                "0"));
    command.addAll(List.of(arguments));
    ProcessBuilder process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(home.resolve(processes.size() + ".log").toFile());
    process
        .environment()
        .putAll(
            Map.of(
                "CLASSPATH",
                CLASS_PATH,
                "JAVA_HOME",
                System.getProperty("java.home"),
                "SPARK_HOME",
                home.toString(),
                "SPARK_LOCAL_DIRS",
                home.resolve("scratch").toString(),
                "SPARK_LOCAL_IP",
                HOST,
                "SPARK_SCALA_VERSION",
                "2.13"));
    processes.add(process.start());
  }

  SparkSession connect() {
    return SparkSession.builder()
        .master(master)
        .config("spark.driver.host", HOST)
        .config("spark.ui.enabled", false)
        .config("spark.executor.extraClassPath", CLASS_PATH)
        .config("spark.executor.extraJavaOptions", QUICK_START)
        .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
        .config("spark.cores.max", 2)
        .config("spark.scheduler.minRegisteredResourcesRatio", 1)
        .config("spark.shuffle.io.maxRetries", 0)
        .config("spark.sql.warehouse.dir", home.resolve("warehouse").toString())
        .getOrCreate();
  }

  /** Kills an executor and the worker that runs it, without warning. */
  void killWorkerOf(long executor) {
    kill(
        processes.stream()
            .filter(worker -> worker.descendants().anyMatch(child -> child.pid() == executor))
            .findFirst()
            .orElseThrow());
  }

  long livingWorkers() {
    return processes.stream().skip(1).filter(Process::isAlive).count();
  }

  private static void kill(Process process) {
    List<ProcessHandle> executors = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    executors.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    processes.forEach(LoopbackCluster::kill);
  }
}
