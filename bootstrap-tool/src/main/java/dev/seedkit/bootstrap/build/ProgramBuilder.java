package dev.seedkit.bootstrap.build;

import dev.seedkit.bootstrap.shims.NativeSource;
import dev.seedkit.core.cache.Key;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.ir.partition.Partition;
import dev.seedkit.core.ir.partition.PartitionOptions;
import dev.seedkit.core.ir.partition.Partitioner;
import dev.seedkit.core.manifest.LinkSettings;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Builds modules into binaries for one target. The shims are compiled once, and any thread may then use it. */
public record ProgramBuilder(Target target, Companions companions, Linker linker, List<String> compileFlags) {
    /** For programs that link with the shims alone, such as fixtures. */
    public static ProgramBuilder withShims(Target target) throws IOException {
        List<NativeSource> shims = NativeSource.shims(
                target.workspace().manifest(), target.settings().platform());
        return withObjects(target, Companions.of(target, shims).files());
    }

    /** For a caller that has compiled what the programs link with. */
    public static ProgramBuilder withObjects(Target target, List<Path> objects) throws IOException {
        return new ProgramBuilder(
                target,
                new Companions(objects),
                Linker.of(target),
                target.placeholders()
                        .expand(target.workspace().manifest().link().compileFlags()));
    }

    /** For a trial of the toolchain, with nothing of the project's. */
    public static ProgramBuilder bare(Target target) {
        return new ProgramBuilder(target, new Companions(List.of()), new Linker(target, List.of()), List.of());
    }

    /** Bitcode as text. */
    public static Path disassemble(Target target, Code code) throws IOException {
        return new IrCompiler(target, List.of()).text(code);
    }

    /** For the compiler, which also links with {@code [link] sources}. */
    public static ProgramBuilder forCompiler(Target target) throws IOException {
        return withShims(target).plus(LinkSources.of(target));
    }

    /** A builder that also links these C files, objects or archives. */
    public ProgramBuilder plus(List<Path> files) throws IOException {
        Companions more =
                Companions.of(target, files.stream().map(NativeSource::plain).toList());
        return new ProgramBuilder(target, companions.plus(more), linker, compileFlags);
    }

    /** The binary, if the cache has it. */
    public Optional<Binary> cached(Code code, Optimisation level) throws IOException {
        return code.format().isLlvm() && link().steps().isEmpty()
                ? fetch(key(code.sha256(), level), code, level)
                : Optional.empty();
    }

    /** Throws a failure of a {@link BuildFault} kind. */
    public Binary build(Code code, Optimisation level, Progress.Step step) throws IOException {
        if (!link().steps().isEmpty()) {
            Path file = newBinary();
            linker.runSteps(link().steps(), code, companions.files(), file);
            return new Binary(file, Optimisation.FULL, "custom link steps");
        }
        if (code.format() == CodeFormat.OTHER) {
            throw workspace()
                    .manifest()
                    .seed()
                    .place()
                    .wrong("is not .ll, .bc, .c or .s")
                    .next("rename the seed, or give the commands that build it as [link] steps");
        }
        step.update("compiling");
        if (!code.format().isLlvm()) {
            return buildNative(code, level, step);
        }
        Key key = key(code.sha256(), level);
        Optional<Binary> cached = fetch(key, code, level);
        return cached.isPresent() ? cached.get() : buildIr(privateCopy(code), level, key, step);
    }

    /** The module is read several times, and only the scratch folder is safe from edits. */
    private Code privateCopy(Code code) throws IOException {
        if (code.file().startsWith(workspace().scratch().root())) {
            return code;
        }
        Path copy = Files.copy(code.file(), workspace().scratch().folder("seed").resolve(FileTree.name(code.file())));
        code.requireContentOf(copy);
        return new Code(copy, code.name(), code.format(), code.sha256());
    }

    /** C may include headers, so what it compiles to, and not its text, is what decides the binary. */
    private Binary buildNative(Code code, Optimisation level, Progress.Step step) throws IOException {
        NativeCompiler compiler = new NativeCompiler(target);
        if (level == Optimisation.FULL && compiler.gainsFromParts(code)) {
            Path ir = compiler.lower(code, compileFlags);
            Key key = key(Sha256.of(ir), level);
            Optional<Binary> binary = fetch(key, code, level);
            if (binary.isEmpty()) {
                Target same = new Target(
                        workspace(), target.settings(), target.toolchain().forOwnIr());
                binary = inParts(new IrCompiler(same, compileFlags), code, ir, level, key, step);
            }
            if (binary.isPresent()) {
                return binary.get();
            }
        }
        Path object = compiler.compile(code, compileFlags, level);
        Key key = key(Sha256.of(object), level);
        Optional<Binary> cached = fetch(key, code, level);
        return cached.isPresent()
                ? cached.get()
                : link(code, level, key, new IrCompiler.Objects(List.of(object), "one piece", true));
    }

    private Binary buildIr(Code code, Optimisation level, Key key, Progress.Step step) throws IOException {
        IrCompiler compiler = new IrCompiler(target, compileFlags);
        Path text = compiler.text(code);
        Optional<Binary> binary = inParts(compiler, code, text, level, key, step);
        return binary.isPresent() ? binary.get() : link(code, level, key, compiler.whole(code, text, level));
    }

    /** Empty if the module, which {@code text} holds as IR, is to be compiled in one piece. */
    private Optional<Binary> inParts(
            IrCompiler compiler, Code code, Path text, Optimisation level, Key key, Progress.Step step)
            throws IOException {
        Partition partition;
        try (Progress.Span _ = workspace().progress().span("partition", code.name())) {
            partition = linker.wrapsCalls()
                    ? new Partition.Whole("the link has --wrap")
                    : Partitioner.split(
                            text,
                            new PartitionOptions(
                                    level == Optimisation.FULL, linker.exportsAll(), companions.mayName()));
        }
        switch (partition) {
            case Partition.Parts parts -> {
                try {
                    return Optional.of(link(code, level, key, compiler.parts(code.name(), parts.parts(), level, step)));
                } catch (Failure failure) {
                    if (!BuildFault.DOES_NOT_COMPILE.caused(failure) && !BuildFault.DOES_NOT_LINK.caused(failure)) {
                        throw failure;
                    }
                    // Only the whole module can show whose fault it is, and with the user's own lines and names.
                    workspace().progress().explain(failure.summary() + ", so the module is tried in one piece");
                    failure.details().forEach(workspace().progress()::explain);
                }
            }
            case Partition.Whole(String reason) ->
                workspace().progress().explain(code.name() + " is compiled in one piece: " + reason);
        }
        step.update("compiling in one piece");
        return Optional.empty();
    }

    private Binary link(Code code, Optimisation level, Key key, IrCompiler.Objects objects) throws IOException {
        long start = System.currentTimeMillis();
        Path file = newBinary();
        Optional<Set<Path>> inputs = linker.link(code.name(), objects.files(), companions.files(), file);
        if (inputs.isPresent() && objects.cacheable()) {
            workspace().trackedCache().store(key, file, inputs.get(), start);
        }
        return new Binary(file, level, describe(level, objects.how()));
    }

    /** For a small program: one run of the toolchain, which keeps the program's own names for reports. */
    public Binary buildWhole(Code code, Optimisation level) throws IOException {
        if (!code.format().isLlvm() || !link().steps().isEmpty()) {
            return build(code, level, Progress.Step.SILENT);
        }
        IrCompiler compiler = new IrCompiler(target, compileFlags);
        Key key = key(code.sha256(), level).with("whole");
        Optional<Binary> cached = fetch(key, code, level);
        return cached.isPresent()
                ? cached.get()
                : link(code, level, key, compiler.whole(code, compiler.text(code), level));
    }

    private Optional<Binary> fetch(Key key, Code code, Optimisation level) throws IOException {
        boolean ownTools = target.settings().tools().linker() != null
                || target.settings().tools().archiver() != null;
        Path file = newBinary();
        if (ownTools || !workspace().trackedCache().fetch(key, file, "the binary of " + code.name())) {
            return Optional.empty();
        }
        FileTree.makeExecutable(file);
        return Optional.of(new Binary(file, level, describe(level, "cached")));
    }

    private Key key(String content, Optimisation level) throws IOException {
        return BuildKeys.of("binary", target, level.flags(compileFlags))
                .with(content, BuildKeys.seedkitBuild(), workspace().manifest().name())
                .with(companions.hashes())
                .with(linker.flags());
    }

    private static String describe(Optimisation level, String how) {
        return level == Optimisation.FULL ? how : "unoptimised, " + how;
    }

    /** Every binary has the project's name, which some linkers write into it. */
    public Path newBinary() throws IOException {
        String name =
                target.settings().platform().executable(workspace().manifest().name());
        return workspace().scratch().folder("binary").resolve(name);
    }

    private LinkSettings link() {
        return workspace().manifest().link();
    }

    private Workspace workspace() {
        return target.workspace();
    }
}
