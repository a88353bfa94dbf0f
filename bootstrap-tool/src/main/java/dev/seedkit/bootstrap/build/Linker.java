package dev.seedkit.bootstrap.build;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.LinkSettings;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Placeholders;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Links a program with the toolchain, with the platform's own tools, or by the manifest's steps. */
public record Linker(Target target, List<String> flags) {
    private static final Pattern EXPORTING =
            Pattern.compile("-rdynamic|export[-_](dynamic|all)|exported_symbol|dynamic-list|^-(E|shared)$");

    public static Linker of(Target target) throws IOException {
        LinkSettings link = target.workspace().manifest().link();
        Placeholders values = target.placeholders();
        List<String> flags = new ArrayList<>(values.expand(link.flags()));
        flags.addAll(values.expand(target.settings().linkFlags()));
        for (CommandTemplate template : link.flagsFrom()) {
            Run run = target.workspace()
                    .run(values.command(template))
                    .orFail("flags-command", "the command at " + template.place(), "correct the command");
            flags.addAll(Shell.split(run.output()));
        }
        return new Linker(target, List.copyOf(flags));
    }

    /** Whether code that is loaded at run time may call any of the program's symbols. */
    boolean exportsAll() throws IOException {
        return FlagFiles.words(workspace().root(), flags).stream()
                .anyMatch(flag -> EXPORTING.matcher(flag).find());
    }

    /** GNU ld wraps only the calls between objects, and parts would add more of those. */
    boolean wrapsCalls() throws IOException {
        return FlagFiles.words(workspace().root(), flags).stream().anyMatch(flag -> flag.matches("--?wrap(=.*)?"));
    }

    /** Returns the libraries and other files that the link read, if it could tell. */
    Optional<Set<Path>> link(String name, List<Path> module, List<Path> others, Path binary) throws IOException {
        ToolStep step = new ToolStep(workspace(), BuildFault.DOES_NOT_LINK, name);
        PlatformSettings.Tools tools = target.settings().tools();
        List<String> objects = names(module);
        objects.addAll(names(
                tools.archiver() == null || others.isEmpty()
                        ? others
                        : List.of(archive(step, tools.archiver(), others))));
        if (tools.linker() != null) {
            step.run(values(objects, binary).command(tools.linker()), binary);
            return Optional.empty();
        }
        Toolchain toolchain = target.toolchain();
        Command command = Command.of(workspace().root(), toolchain.cc())
                .plus(objects)
                .plus(flags)
                .plus("-o", binary.toString());
        if (!toolchain.tracesLinks()) {
            step.run(command, binary);
            return Optional.empty();
        }
        if (target.settings().platform().isWindows()) {
            command = command.plus("-Wl,--no-insert-timestamp");
        }
        List<String> read = new ArrayList<>();
        for (String line :
                traced(step, command, binary).output().lines().distinct().toList()) {
            // Linkers print "lib.a(member.o)", "(lib.a)member.o" or "-lm (libm.so)" as well as plain names.
            for (String candidate : line.contains("(") ? List.of(line.split("[()]")) : List.<String>of()) {
                addIfFile(read, candidate);
            }
            addIfFile(read, line);
        }
        return read.isEmpty() ? Optional.empty() : SearchedFiles.of(workspace(), read, flags);
    }

    /** A failed link is run again without the trace, whose list of files would bury the error. */
    private static Run traced(ToolStep step, Command command, Path binary) throws IOException {
        try {
            return step.run(command.plus("-Wl,-t"), binary);
        } catch (Failure failure) {
            if (!BuildFault.DOES_NOT_LINK.caused(failure)) {
                throw failure;
            }
            return step.run(command, binary);
        }
    }

    void runSteps(List<CommandTemplate> steps, Code code, List<Path> others, Path binary) throws IOException {
        Path seed = workspace().manifest().seedFor(target.settings());
        Path input =
                Files.copy(code.file(), workspace().scratch().folder("module").resolve(FileTree.name(seed)));
        Placeholders values = values(names(others), binary)
                .with("input", input)
                .with("scratch", workspace().scratch().folder("link"));
        ToolStep step = new ToolStep(workspace(), BuildFault.DOES_NOT_LINK, code.name());
        for (CommandTemplate template : steps.subList(0, steps.size() - 1)) {
            step.run(values.command(template));
        }
        step.run(values.command(steps.getLast()), binary);
    }

    private Path archive(ToolStep step, CommandTemplate archiver, List<Path> objects) throws IOException {
        Path archive = workspace().scratch().folder("archive").resolve("libshims.a");
        step.run(values(names(objects), archive).command(archiver), archive);
        return archive;
    }

    private void addIfFile(List<String> read, String name) {
        if (FileTree.resolve(workspace().root(), name)
                .filter(Files::isRegularFile)
                .isPresent()) {
            read.add(name);
        }
    }

    private Placeholders values(List<String> objects, Path out) {
        return target.placeholders()
                .with("objects", objects)
                .with("flags", flags)
                .with("out", out);
    }

    private static List<String> names(List<Path> files) {
        return new ArrayList<>(files.stream().map(Path::toString).toList());
    }

    private Workspace workspace() {
        return target.workspace();
    }
}
