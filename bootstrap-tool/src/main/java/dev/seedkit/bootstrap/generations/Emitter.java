package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.compiler.CompilerRun;
import dev.seedkit.bootstrap.compiler.ProjectCompiler;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Background;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has a binary emit today's source. Every binary that Seedkit built runs from one path, with one {@code {out}}. */
public final class Emitter {
    private final Workspace workspace;
    private final PlatformSettings platform;
    private final Path folder;
    private @Nullable ProjectCompiler staged;

    /** What came of an emit. */
    public sealed interface Result {
        @Nullable
        CompilerRun run();
    }

    /** {@code run} is null if the text came from the cache. {@code namesCheckout}: it holds the project's path. */
    public record Emitted(
            Code code, boolean namesCheckout, @Nullable CompilerRun run) implements Result {}

    /** The compiler gave no text. */
    public record Refused(CompilerRun run) implements Result {}

    /** Emits for {@code platform}, with its own command and environment if it has them. */
    public Emitter(Workspace workspace, PlatformSettings platform) throws IOException {
        this.workspace = workspace;
        this.platform = platform;
        folder = workspace.scratch().file("emit");
    }

    public Result emit(Path binary, String name) throws IOException {
        return emit(binary, name, null);
    }

    Result emit(Path binary, String name, @Nullable EmitCache cache) throws IOException {
        ProjectCompiler compiler = stage(binary);
        return compiler.afterBeforeSteps(platform, () -> {
            Optional<Emitted> known = cache == null ? Optional.empty() : cache.find(binary, command(), name);
            if (known.isPresent()) {
                return known.get();
            }
            Result result = run(compiler, name);
            if (cache != null && result instanceof Emitted emitted) {
                cache.offer(binary, command(), emitted);
            }
            return result;
        });
    }

    ProjectCompiler stage(Path binary) throws IOException {
        if (!binary.startsWith(workspace.scratch().root())) {
            return ProjectCompiler.at(workspace, binary);
        }
        staged = staged == null ? ProjectCompiler.stage(workspace, binary) : staged.replacedBy(binary);
        return staged;
    }

    private Result run(ProjectCompiler compiler, String name) throws IOException {
        Manifest manifest = workspace.manifest();
        Path seed = manifest.seedFor(platform);
        FileTree.delete(folder);
        Path out = Files.createDirectory(folder).resolve(FileTree.name(seed));
        CompilerRun run = compiler.run(
                compiler.placeholders(platform), command(), manifest.compiler().output(), out);
        if (run.verdict() != CompilerRun.Verdict.PRODUCED) {
            return new Refused(run);
        }
        Background<Boolean> namesCheckout = Background.start(
                () -> Text.occursIn(run.product(), manifest.root().toString()));
        return new Emitted(Code.of(run.product(), name, CodeFormat.byName(seed)), namesCheckout.result(), run);
    }

    private CommandTemplate command() {
        return workspace.manifest().emitFor(platform);
    }
}
