package dev.seedkit.core.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.failure.Nearest;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Host;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** One of the three programs: parses its arguments, runs the chosen {@link Action}, and prints what came of it. */
public record Program(Supplier<Object> top, List<Map.Entry<String, Supplier<Action>>> subcommands) {
    public Program(Supplier<Object> top) {
        this(top, List.of());
    }

    public Program with(String name, Supplier<Action> subcommand) {
        List<Map.Entry<String, Supplier<Action>>> all = new ArrayList<>(subcommands);
        all.add(Map.entry(name, subcommand));
        return new Program(top, List.copyOf(all));
    }

    public void runAndExit(String... arguments) {
        PrintStream out =
                new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        int exit = run(List.of(arguments), Host.current(), out, err);
        if (out.checkError() && exit == 0) {
            err.println("cannot write to standard output");
            exit = ExitCode.NOT_RUN.code();
        }
        System.exit(exit);
    }

    public int run(List<String> arguments, Host host, PrintStream out, PrintStream err) {
        Terminal terminal = Terminal.of(out, err, host);
        CommonOptions options = new CommonOptions();
        CommandLine line = commandLine(options, arguments);
        ResultPrinter early = new ResultPrinter(terminal, line.getCommandName(), arguments.contains("--json"));
        try {
            ParseResult parsed = line.parseArgs(arguments.toArray(String[]::new));
            CommandLine chosen =
                    parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : line;
            if (options.version) {
                out.println(line.getCommandName() + " (Seedkit) " + version());
            } else if (options.help) {
                (chosen.getParent() == null ? commandLine() : chosen).usage(out, terminal.ansi());
            } else if (chosen.getCommand() instanceof Action action) {
                requireOwnOptions(parsed, chosen);
                String name = chosen.getCommandSpec().qualifiedName();
                return execute(action, options, host, new ResultPrinter(terminal, name, options.json));
            } else {
                commandLine().usage(err, terminal.ansi());
                return early.print(
                        Failure.usage("usage", "no command was given").next("choose one of the above"));
            }
            return ExitCode.PASSED.code();
        } catch (ParameterException e) {
            return early.print(wrongUsage(e));
        }
    }

    /** Before a subcommand, picocli takes the options of the program's own job too, and nothing would read them. */
    private static void requireOwnOptions(ParseResult parsed, CommandLine chosen) {
        for (OptionSpec option : parsed.matchedOptions()) {
            if (parsed.hasSubcommand() && option.scopeType() != ScopeType.INHERIT) {
                throw new ParameterException(
                        chosen, option.longestName() + " cannot stand before " + chosen.getCommandName());
            }
        }
    }

    /** The whole command tree, for help, manual pages and completion. */
    public CommandLine commandLine() {
        return commandLine(
                new CommonOptions(), subcommands.stream().map(Map.Entry::getKey).toList());
    }

    /** Describing a command to picocli takes time, so only those that the words name are added. */
    private CommandLine commandLine(CommonOptions options, List<String> words) {
        CommandLine line = new CommandLine(top.get()).addMixin("common", options);
        for (Map.Entry<String, Supplier<Action>> subcommand : subcommands) {
            if (words.contains(subcommand.getKey())) {
                line.addSubcommand(subcommand.getKey(), subcommand.getValue().get());
            }
        }
        // Arguments are the user's text: never a file of more arguments, nor a ${variable}.
        return line.setExpandAtFiles(false).setInterpolateVariables(false).setOverwrittenOptionsAllowed(true);
    }

    public static String version() {
        try {
            return Text.resource(Program.class, "version.txt").strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Failure wrongUsage(ParameterException e) {
        CommandLine line = e.getCommandLine();
        String next = "see " + line.getCommandSpec().qualifiedName() + " --help";
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            List<String> valid =
                    new ArrayList<>(line.getCommandSpec().optionsMap().keySet());
            valid.removeIf(option -> option.length() == 2);
            if (line.getParent() == null) {
                subcommands.forEach(subcommand -> valid.add(subcommand.getKey()));
            }
            next = Nearest.to(unmatched.getUnmatched().getFirst(), valid)
                    .map(word -> "did you mean " + word + "?")
                    .orElse(next);
        }
        return Failure.usage("usage", String.valueOf(e.getMessage())).next(next);
    }

    private static int execute(Action action, CommonOptions options, Host started, ResultPrinter printer) {
        Path folder = started.folder().resolve(Objects.requireNonNullElse(options.folder, started.folder()));
        int jobs = Objects.requireNonNullElse(options.jobs, Runtime.getRuntime().availableProcessors());
        if (!Files.isDirectory(folder)) {
            return printer.print(
                    Failure.usage("usage", folder + " is not a folder").next("correct the -C option"));
        }
        if (jobs < 1 || jobs > 4096) {
            return printer.print(Failure.usage("usage", "--jobs is " + jobs).next("give a number from 1 to 4096"));
        }
        try {
            return new Execution(started.with(folder.toRealPath(), Map.of()), options, jobs, printer).run(action);
        } catch (IOException e) {
            return printer.print(MachineFaults.of(e));
        }
    }
}
