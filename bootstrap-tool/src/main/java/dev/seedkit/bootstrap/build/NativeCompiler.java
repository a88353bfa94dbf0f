package dev.seedkit.bootstrap.build;

import dev.seedkit.bootstrap.shims.NativeSource;
import dev.seedkit.bootstrap.shims.ShimFiles;
import dev.seedkit.core.cache.Key;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Compiles C and assembly, through a cache that follows the headers they include. */
public record NativeCompiler(Target target) {
    /** Less C than this is optimised in about the time that it takes to lower it and cut it. */
    private static final long LEAST_BYTES_FOR_PARTS = 64 << 10;

    /** Stops at the IR that clang's optimiser would get. */
    private static final List<String> ONLY_LOWER = List.of("-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes");

    /** {@code name} is the file in messages; {@code identity} is what of it the key holds. A shim has no {@code code}. */
    private record Unit(
            Path file,
            String name,
            List<String> identity,
            List<String> flags,
            @Nullable Code code) {
        BuildFault fault() {
            return code == null ? BuildFault.SHIM_DOES_NOT_COMPILE : BuildFault.DOES_NOT_COMPILE;
        }
    }

    /** A shim, or another of the project's files. These are small, so they are always optimised. */
    public Path compile(NativeSource source) throws IOException {
        try {
            return compile(unit(source), source.flags());
        } catch (Failure failure) {
            if (BuildFault.SHIM_DOES_NOT_COMPILE.caused(failure) && customCommand(source.file()) == null) {
                new ToolchainTrial(workspace(), target.toolchain()).requireCompiles(failure);
            }
            throw failure;
        }
    }

    /** The toolchain's command for a C file, without its output, for a caller that asks the compiler about it. */
    public Command command(NativeSource source) throws IOException {
        Unit unit = unit(source);
        return target.toolchain()
                .compile(CodeFormat.C, workspace().root())
                .plus(unit.flags)
                .plus("-x", "c", input(unit));
    }

    private Unit unit(NativeSource source) throws IOException {
        String name = workspace().manifest().relative(source.file());
        List<String> flags = Optimisation.FULL.flags(source.flags());
        List<String> identity = new ArrayList<>(List.of(name));
        Path file = source.file();
        if (!source.taggedHeaders().isEmpty()) {
            file = withChosenHeaders(source, identity);
            flags.add("-iquote" + workspace().manifest().relative(FileTree.folderOf(source.file())));
        }
        return new Unit(file, name, identity, flags, null);
    }

    /** A generation or a fixture. */
    Path compile(Code code, List<String> compileFlags, Optimisation level) throws IOException {
        return compile(unit(code, level.flags(compileFlags)), compileFlags);
    }

    /** Whether this is enough C, for a compiler that can {@link #lower} it. */
    boolean gainsFromParts(Code code) throws IOException {
        return code.format() == CodeFormat.C
                && Files.size(code.file()) >= LEAST_BYTES_FOR_PARTS
                && target.settings().tools().cCompiler() == null
                && target.toolchain().kind() == Toolchain.Kind.CLANG;
    }

    /** C as IR text that is ready to be optimised. */
    Path lower(Code code, List<String> compileFlags) throws IOException {
        List<String> flags = Optimisation.FULL.flags(compileFlags);
        flags.addAll(ONLY_LOWER);
        Path ir = workspace().scratch().folder("lowered").resolve("module.ll");
        compileWithToolchain(unit(code, flags), CodeFormat.C, ir);
        return ir;
    }

    /** It is compiled under a fixed name, with its includes found beside the seed. */
    private Unit unit(Code code, List<String> givenFlags) throws IOException {
        Path file = Files.copy(
                code.file(),
                workspace()
                        .scratch()
                        .folder("module")
                        .resolve("module" + code.format().suffix()));
        Path seedFolder = FileTree.folderOf(workspace().manifest().seedFor(target.settings()));
        List<String> flags = new ArrayList<>(givenFlags);
        flags.addAll(List.of("-w", "-iquote" + workspace().manifest().relative(seedFolder)));
        return new Unit(file, code.name(), List.of(code.sha256()), flags, code);
    }

    private Path compile(Unit unit, List<String> ownFlags) throws IOException {
        PlatformSettings.Tools tools = target.settings().tools();
        Path folder = workspace().scratch().folder("object");
        Path object = folder.resolve(FilenameUtils.removeExtension(FileTree.name(unit.file)) + tools.objectSuffix());
        CommandTemplate custom = customCommand(unit.file);
        if (custom == null) {
            compileWithToolchain(unit, CodeFormat.byName(unit.file), object);
        } else {
            Command command = target.placeholders()
                    .with("input", List.of(input(unit)))
                    .with("flags", ownFlags)
                    .with("out", object)
                    .command(custom);
            new ToolStep(workspace(), unit.fault(), unit.name).run(command, object);
        }
        return object;
    }

    private @Nullable CommandTemplate customCommand(Path file) {
        PlatformSettings.Tools tools = target.settings().tools();
        return CodeFormat.byName(file) == CodeFormat.ASSEMBLY ? tools.assembler() : tools.cCompiler();
    }

    private void compileWithToolchain(Unit unit, CodeFormat format, Path object) throws IOException {
        Key key = BuildKeys.of("native", target, unit.flags).with(unit.identity);
        if (workspace().trackedCache().fetch(key, object, unit.name)) {
            return;
        }
        if (unit.code != null) {
            unit.code.requireContentOf(unit.file);
        }
        long start = System.currentTimeMillis();
        Path rule = object.resolveSibling("dependencies.d");
        boolean preprocessed = !FileTree.name(unit.file).endsWith(".s");
        Command command = target.toolchain().compile(format, workspace().root()).plus(unit.flags);
        if (preprocessed) {
            // __FILE__ and debug information would otherwise name this checkout and this run.
            command = command.plus(
                    "-MD",
                    "-MF",
                    rule.toString(),
                    "-ffile-prefix-map=" + workspace().root() + "=.");
            if (unit.file.startsWith(workspace().scratch().root())) {
                command = command.plus("-ffile-prefix-map=" + FileTree.folderOf(unit.file) + "=.");
            }
        }
        if (format == CodeFormat.C) {
            command = command.plus("-x", "c");
        }
        new ToolStep(workspace(), unit.fault(), unit.name)
                .run(command.plus(input(unit), "-o", object.toString()), object);
        // Plain assembly can include files too, and nothing lists them.
        if (Files.exists(rule)) {
            List<String> read = DependencyFile.prerequisites(Text.read(rule));
            Optional<Set<Path>> inputs = SearchedFiles.of(workspace(), read, unit.flags);
            if (inputs.isPresent() && !assemblerIncludes(read)) {
                workspace().trackedCache().store(key, object, inputs.get(), start);
            }
        }
    }

    private boolean assemblerIncludes(List<String> read) throws IOException {
        for (String name : read) {
            Path file = workspace().root().resolve(name);
            boolean own = file.startsWith(workspace().root())
                    || file.startsWith(workspace().scratch().root());
            if (own && AssemblerIncludes.occurIn(file)) {
                return true;
            }
        }
        return false;
    }

    /**
     * An include looks beside its own file first, where it would find the untagged header. So the source is compiled
     * from a copy of the folder in which each header's plain name leads to the platform's variant.
     */
    private Path withChosenHeaders(NativeSource source, List<String> identity) throws IOException {
        Path view = workspace().scratch().folder("shims");
        for (Path file : FileTree.list(FileTree.folderOf(source.file()))) {
            if (file.equals(source.file()) || (ShimFiles.isHeader(file) && Files.isRegularFile(file))) {
                identity.add(copyNamingOrigin(file, view.resolve(FileTree.name(file))));
            }
        }
        for (Map.Entry<Path, Path> header : source.taggedHeaders().entrySet()) {
            identity.add(copyNamingOrigin(header.getValue(), view.resolve(FileTree.name(header.getKey()))));
        }
        return view.resolve(FileTree.name(source.file()));
    }

    private String copyNamingOrigin(Path file, Path copy) throws IOException {
        String origin = workspace().manifest().relative(file).replace("\"", "\\\"");
        Files.writeString(copy, FileTree.name(file).endsWith(".s") ? "" : "#line 1 \"" + origin + "\"\n");
        try (InputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .get()) {
            Files.write(copy, in.readAllBytes(), StandardOpenOption.APPEND);
        }
        return Sha256.of(copy);
    }

    private String input(Unit unit) {
        String name = workspace().manifest().relative(unit.file);
        return name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    }

    private Workspace workspace() {
        return target.workspace();
    }
}
