package dev.seedkit.bootstrap.compiler;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.TemporarySibling;
import dev.seedkit.core.files.Work;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.CompilerSettings;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.manifest.Template;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.workspace.Placeholders;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A binary of the project's compiler, at the path where it is run. */
public record ProjectCompiler(Workspace workspace, Path path) {
    /** Copies the binary to where it can run: the manifest's {@code home}, under a hidden name, or a scratch folder. */
    public static ProjectCompiler stage(Workspace workspace, Path binary) throws IOException {
        String name = workspace
                .manifest()
                .host()
                .platform()
                .executable(workspace.manifest().name());
        Path home = workspace.manifest().compiler().home();
        Path path = home == null
                ? workspace.scratch().folder("compiler").resolve(name)
                : workspace
                        .invocation()
                        .closeAtEnd(TemporarySibling.of(home.resolve(name)))
                        .path();
        return new ProjectCompiler(workspace, path).replacedBy(binary);
    }

    /** A binary that stays where it is, beside any files of its own, unless the manifest has it lie in another folder. */
    public static ProjectCompiler at(Workspace workspace, Path binary) throws IOException {
        Path home = workspace.manifest().compiler().home();
        boolean stays = Files.isExecutable(binary) && (home == null || home.equals(FileTree.folderOf(binary)));
        return stays ? new ProjectCompiler(workspace, binary) : stage(workspace, binary);
    }

    /** Puts another binary at the same path, since a compiler may write that path into its output. */
    public ProjectCompiler replacedBy(Path binary) throws IOException {

        Files.deleteIfExists(path);
        Files.copy(binary, path);
        FileTree.makeExecutable(path);
        return this;
    }

    public Placeholders placeholders(PlatformSettings platform) {
        return workspace.placeholders(platform).with("compiler", path);
    }

    /** Runs commands of the manifest's gates table, each of which must succeed. The compiler keeps its variables. */
    public void passGates(List<CommandTemplate> gates, PlatformSettings platform, String next) throws IOException {
        for (CommandTemplate gate : gates) {
            try (Progress.Step step =
                    workspace.progress().step("gate, line " + gate.place().line())) {
                Placeholders values = placeholders(platform);
                Command command = values.command(gate);
                workspace
                        .run(gate.uses("compiler") ? values.withCompilerEnvironment(command) : command)
                        .orFail("gate", "the gate at " + gate.place(), next);
                step.done("passed");
            }
        }
    }

    /** Does the work after the manifest's {@code before} steps, then puts back what they wrote. */
    public <T> T afterBeforeSteps(PlatformSettings platform, Work<T> work) throws IOException {
        List<Path> written = new ArrayList<>();
        settings().before().forEach(step -> written.addAll(step.writes()));
        return workspace.treeGuard().protect(written, () -> {
            for (CompilerSettings.Before step : settings().before(platform.platform())) {
                workspace
                        .run(placeholders(platform).compilerCommand(step.run()))
                        .orFail("before-step", "the step at " + step.run().place(), "correct the step");
            }
            return work.run();
        });
    }

    /**
     * Runs one of the manifest's commands. Its product is the file that {@code output} names, else {@code out} if the
     * command uses that, else its standard output. A product in the tree is removed first, and put back afterwards.
     */
    public CompilerRun run(Placeholders given, CommandTemplate template, @Nullable Template output, Path out)
            throws IOException {
        Placeholders values = given.with("out", out).with("scratch", FileTree.folderOf(out));
        return run(values.compilerCommand(template), product(values, template, output, out), false);
    }

    /** Where a command leaves its product, or null for standard output. */
    public @Nullable Path product(Placeholders values, CommandTemplate template, @Nullable Template output, Path out) {
        if (output != null) {
            return workspace.root().resolve(values.text(output)).normalize();
        }
        return template.uses("out") ? out : null;
    }

    /** For a command with a scratch folder of its own: a product there stays where it is. */
    public CompilerRun run(Command command, @Nullable Path product) throws IOException {
        return run(command, product, true);
    }

    private CompilerRun run(Command command, @Nullable Path product, boolean mayStay) throws IOException {
        if (product == null) {
            Run run = workspace.run(command);
            return CompilerRun.judge(run, run.stdout(), settings());
        }
        boolean inTree = !product.startsWith(workspace.scratch().root());
        return workspace.treeGuard().protect(inTree ? List.of(product) : List.of(), () -> {
            Files.deleteIfExists(product);
            Run run = workspace.run(command.within(command.limits().watching(product)));
            if (mayStay && !inTree) {
                return CompilerRun.judge(run, product, settings());
            }
            Path kept = workspace.scratch().folder("product").resolve(FileTree.name(product));
            if (Files.isRegularFile(product)) {
                Files.move(product, kept);
            }
            return CompilerRun.judge(run, kept, settings());
        });
    }

    private CompilerSettings settings() {
        return workspace.manifest().compiler();
    }
}
