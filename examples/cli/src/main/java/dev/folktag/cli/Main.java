package dev.folktag.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The folktag command. */
@Command(
    name = "folktag",
    description = "Learns from documents that people have tagged, and tags new ones.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Main {
  private Main() {}

  /** Runs a command and exits with 0 for success, 1 for bad data or 2 for bad usage. */
  public static void main(String[] args) {
    System.exit(run(Console.system(), args));
  }

  static int run(Console console, String... args) {
    Failures failures = new Failures(console);
    CommandLine folktag =
        new CommandLine(new Main())
            .addSubcommand(new DemoCommand(console))
            .addSubcommand(new TrainCommand(console))
            .addSubcommand(new UpdateCommand(console))
            .addSubcommand(new TagCommand(console))
            .addSubcommand(new EvaluateCommand(console))
            .addSubcommand(new CompareCommand(console))
            .addSubcommand(new PromoteCommand(console))
            .addSubcommand(new CandidatesCommand(console))
            .addSubcommand(new ConvertCommand(console))
            .addSubcommand(new InfoCommand(console))
            .addSubcommand(new HierarchyCommand(console))
            .addSubcommand(new PartitionCommand(console))
            .addSubcommand(WeblogCommand.forArguments(console, args))
            .setExpandAtFiles(false) // A text may well start with @.
            .setOut(new PrintWriter(console.out()))
            .setErr(console.err())
            .setParameterExceptionHandler((e, arguments) -> failures.badUsage(e))
            .setExecutionExceptionHandler((e, command, parsed) -> failures.report(e));
    try {
      int status = folktag.execute(args);
      console.flush();
      return status;
    } catch (Console.OutputException | OutOfMemoryError e) {
      return failures.report(e);
    }
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"folktag " + requireNonNullElse(version, "(not packaged)")};
    }
  }
}
