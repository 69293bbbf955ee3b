package dev.folktag.cli.io;

import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what went wrong into a message and an exit status. Only a bug gets a stack trace. */
public final class Failures {
  private static final int BAD_DATA = 1;
  private static final int BAD_USAGE = 2;

  private final Console console;

  public Failures(Console console) {
    this.console = console;
  }

  public int badUsage(ParameterException e) {
    CommandLine command = e.getCommandLine();
    say(String.valueOf(e.getMessage()).replaceFirst("^Error: ", ""), BAD_USAGE);
    UnmatchedArgumentException.printSuggestions(e, console.err());
    if (command.getParent() == null) {
      command.usage(console.err());
    } else {
      console.say("See " + command.getCommandSpec().qualifiedName() + " --help.");
    }
    return BAD_USAGE;
  }

  public int report(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof UsageException) {
      return say(message, BAD_USAGE);
    } else if (failure instanceof FolktagException) {
      return say(message, BAD_DATA);
    } else if (failure instanceof IOException e) {
      return say(describe(e), BAD_DATA);
    } else if (failure instanceof UncheckedIOException e && e.getCause() != null) {
      return say(
          message.equals(e.getCause().toString()) ? describe(e.getCause()) : message, BAD_DATA);
    } else if (failure instanceof Console.OutputException) {
      // A reader such as head has seen all that it wants.
      return message.contains("pipe") ? 0 : say("cannot write the results: " + message, BAD_DATA);
    } else if (failure instanceof OutOfMemoryError) {
      return say(outOfMemory(), BAD_DATA);
    }
    say("internal error; please report it with what follows", BAD_DATA);
    failure.printStackTrace(console.err());
    return BAD_DATA;
  }

  /** The JDK's commonest file errors give only the path. */
  private static String describe(IOException e) {
    if (e instanceof NoSuchFileException missing && missing.getReason() == null) {
      return e.getMessage() + ": no such file";
    } else if (e instanceof AccessDeniedException denied && denied.getReason() == null) {
      return e.getMessage() + ": permission denied";
    }
    return String.valueOf(e.getMessage());
  }

  private static String outOfMemory() {
    long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
    return ("out of memory in a heap of " + Words.number(mebibytes) + " MiB; ")
        + ("allow more with, say, JAVA_OPTS=-Xmx" + (mebibytes / 512 + 1) + "g");
  }

  private int say(String message, int status) {
    console.say("folktag: " + message);
    return status;
  }
}
