package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.build.Binary;
import dev.seedkit.bootstrap.build.BuildFault;
import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.build.CrossTargets;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.build.ProgramBuilder;
import dev.seedkit.bootstrap.build.Target;
import dev.seedkit.bootstrap.build.ToolchainTrial;
import dev.seedkit.bootstrap.compiler.CompilerRun;
import dev.seedkit.bootstrap.compiler.ProjectCompiler;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Background;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds the binaries of one tree's generations, with the shims on disk. */
public final class GenerationBuilder {
    private final Workspace workspace;
    private @Nullable Background<ProgramBuilder> programs;

    public GenerationBuilder(Workspace workspace) {
        this.workspace = workspace;
    }

    Optional<Binary> cached(Code code, Optimisation level) throws IOException {
        return programs().cached(code, level);
    }

    /** Builds a seed with the first toolchain that can read it. */
    public Binary seed(Code saved, Optimisation level, Progress.Step step) throws IOException {
        Code seed = SeedFiles.withoutByteOrderMark(saved, workspace.scratch());
        Failure fromNewest = null;
        int newest = -1;
        while (true) {
            try {
                return build(seed, level, step);
            } catch (Failure failure) {
                if (BuildFault.DOES_NOT_LINK.caused(failure)) {
                    requireWorkingToolchain(failure);
                    throw Faults.seedDoesNotLink(failure);
                } else if (!BuildFault.DOES_NOT_COMPILE.caused(failure)) {
                    throw failure;
                }
                Optional<Toolchain> tried = workspace.toolchains().ifAny();
                int llvm = tried.map(toolchain -> toolchain.llvm().major()).orElse(0);
                if (fromNewest == null || llvm > newest) {
                    fromNewest = failure;
                    newest = llvm;
                }
                if (!workspace.toolchains().advance()) {
                    requireWorkingToolchain(failure);
                    throw Faults.seedDoesNotCompile(seed, fromNewest, newest);
                }
                workspace.progress().explain(tried.map(Toolchain::name).orElse("") + " cannot read the seed");
                programs = null;
            }
        }
    }

    private void requireWorkingToolchain(Failure fault) throws IOException {
        Manifest manifest = workspace.manifest();
        if (manifest.link().steps().isEmpty() && !CrossTargets.hasOwnTools(manifest.host())) {
            new ToolchainTrial(workspace, workspace.toolchains().current()).requireLinks(fault);
        }
    }

    /** Unoptimised code keeps references that the optimiser removes, so a link that fails is tried optimised too. */
    Binary build(Code code, Optimisation level, Progress.Step step) throws IOException {
        try {
            return programs().build(code, level, step);
        } catch (Failure failure) {
            boolean ownSteps = !workspace.manifest().link().steps().isEmpty();
            if (level == Optimisation.FULL || ownSteps || !BuildFault.DOES_NOT_LINK.caused(failure)) {
                throw failure;
            }
            return programs().build(code, Optimisation.FULL, step);
        }
    }

    /** Builds the text that the binary {@code by}, which messages call {@code name}, has emitted. */
    public Binary next(
            Emitter emitter, Binary by, String name, Emitter.Emitted text, Optimisation level, Progress.Step step)
            throws IOException {
        CommandTemplate byCompiler = workspace.manifest().link().byCompiler();
        if (byCompiler != null) {
            return byCompiler(emitter.stage(by.file()), byCompiler, text.code());
        }
        try {
            return build(text.code(), level, step);
        } catch (Failure failure) {
            throw Faults.unbuildable(name, text.code(), text.run(), failure);
        }
    }

    /** Has the previous generation link the next one itself. */
    private Binary byCompiler(ProjectCompiler previous, CommandTemplate command, Code code) throws IOException {
        PlatformSettings host = workspace.manifest().host();
        CompilerRun run = previous.afterBeforeSteps(
                host,
                () -> previous.run(
                        previous.placeholders(host).with("input", code.file()),
                        command,
                        null,
                        programs().newBinary()));
        if (run.verdict() != CompilerRun.Verdict.PRODUCED) {
            throw Failure.failed(BuildFault.DOES_NOT_LINK.kind(), "the compiler could not link " + code.name())
                    .details(run.run().evidence())
                    .detail("it " + run.describe())
                    .next("correct the command at " + command.place());
        }
        Path binary = run.product();
        FileTree.makeExecutable(binary);
        return new Binary(binary, Optimisation.FULL, "linked by the compiler");
    }

    /** Starts to find the toolchain and compile the shims, which need not wait for the seed to be read. */
    Background<ProgramBuilder> prepare() {
        if (programs == null) {
            programs = Background.start(() -> ProgramBuilder.forCompiler(Target.host(workspace)));
        }
        return programs;
    }

    private ProgramBuilder programs() throws IOException {
        return prepare().result();
    }
}
