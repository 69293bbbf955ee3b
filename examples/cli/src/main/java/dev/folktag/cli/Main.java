package dev.folktag.cli;

import static java.util.Objects.requireNonNullElse;

import dev.folktag.cli.data.CandidatesCommand;
import dev.folktag.cli.data.ConvertCommand;
import dev.folktag.cli.data.HierarchyCommand;
import dev.folktag.cli.data.PartitionCommand;
import dev.folktag.cli.evaluate.CompareCommand;
import dev.folktag.cli.evaluate.EvaluateCommand;
import dev.folktag.cli.evaluate.PromoteCommand;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Failures;
import dev.folktag.cli.io.OutputFiles;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.tag.InfoCommand;
import dev.folktag.cli.tag.TagCommand;
import dev.folktag.cli.train.TrainCommand;
import dev.folktag.cli.train.UpdateCommand;
import dev.folktag.cli.weblog.WeblogCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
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
    CommandLine folktag = new CommandLine(new Main());
    commands(console, args).forEach(folktag::addSubcommand);
    folktag
        .addSubcommand(WeblogCommand.forArguments(console, args))
        .setExpandAtFiles(false) // A text may well start with @.
        .setOut(new PrintWriter(console.out()))
        .setErr(console.err())
        .setExecutionStrategy(parsed -> execute(parsed, console))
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

  private static int execute(ParseResult parsed, Console console) {
    Integer helped = CommandLine.executeHelpRequest(parsed);
    if (helped != null) {
      return helped;
    }
    try {
      for (ParseResult command = parsed; command != null; command = command.subcommand()) {
        OutputFiles.check(command);
        console.advise(command.commandSpec().optionsMap().keySet());
      }
    } catch (IOException | UsageException e) {
      throw new ExecutionException(parsed.commandSpec().commandLine(), "an output was refused", e);
    }
    return new RunLast().execute(parsed);
  }

  /** Reading a command's options is slow, so if the arguments name one, the rest are left out. */
  private static List<Object> commands(Console console, String... args) {
    List<Object> all =
        List.of(
            new DemoCommand(console),
            new TrainCommand(console),
            new UpdateCommand(console),
            new TagCommand(console),
            new EvaluateCommand(console),
            new CompareCommand(console),
            new PromoteCommand(console),
            new CandidatesCommand(console),
            new ConvertCommand(console),
            new InfoCommand(console),
            new HierarchyCommand(console),
            new PartitionCommand(console));
    String first = args.length == 0 ? "" : args[0];
    for (Object command : all) {
      if (command.getClass().getAnnotation(Command.class).name().equals(first)) {
        return List.of(command);
      }
    }
    return all;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"folktag " + requireNonNullElse(version, "(not packaged)")};
    }
  }
}
