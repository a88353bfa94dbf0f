package dev.seedkit.bootstrap.build;

import dev.seedkit.core.cache.Key;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.ir.partition.Part;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.Disassembly;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles IR, whole or in parts. Each piece is keyed on exactly the bytes compiled, under one fixed file name. */
record IrCompiler(Target target, List<String> compileFlags) {
    /** Objects in link order, how they came about, and whether their module alone decides them. */
    record Objects(List<Path> files, String how, boolean cacheable) {}

    private record Piece(Path object, boolean cached) {}

    private interface Source {
        void writeTo(Path file) throws IOException;
    }

    /** {@code text} is the module as text, which for bitcode is another file. */
    Objects whole(Code code, Path text, Optimisation level) throws IOException {
        boolean cacheable = !AssemblerIncludes.occurIn(text);
        Piece piece = compile(
                code.name(),
                code.format(),
                cacheable ? code.sha256() : null,
                level,
                file -> Files.copy(code.file(), file));
        return new Objects(List.of(piece.object), piece.cached ? "one piece, cached" : "one piece", cacheable);
    }

    Objects parts(String name, List<Part> parts, Optimisation level, Progress.Step step) throws IOException {
        // The biggest start first, so that no core idles while a late one finishes.
        List<Integer> order = IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.comparing((Integer i) -> parts.get(i).cold())
                        .thenComparingLong(i -> -parts.get(i).weight()))
                .toList();
        Piece[] pieces = new Piece[parts.size()];
        AtomicInteger finished = new AtomicInteger();
        workspace().invocation().parallel().map(order, index -> {
            Part part = parts.get(index);
            byte[] text = part.render();
            pieces[index] = compile(
                    "part " + (index + 1) + " of " + name,
                    CodeFormat.IR,
                    Sha256.of(text),
                    part.cold() ? Optimisation.NONE : level,
                    file -> Files.write(file, text));
            step.update("compiling, " + finished.incrementAndGet() + " of " + parts.size() + " parts");
            return index;
        });
        List<Piece> all = List.of(pieces);
        long cached = all.stream().filter(Piece::cached).count();
        return new Objects(
                all.stream().map(Piece::object).toList(),
                Words.count(all.size(), "part") + (cached == 0 ? "" : ", " + cached + " cached"),
                true);
    }

    /** The module as text, which can be searched and cut into parts. */
    Path text(Code code) throws IOException {
        if (code.format() != CodeFormat.BITCODE) {
            return code.file();
        }
        Disassembly disassembly =
                Disassembly.of(target.toolchain(), code.file(), workspace().scratch());
        new ToolStep(workspace(), BuildFault.DOES_NOT_COMPILE, code.name())
                .run(disassembly.command(), disassembly.text());
        return disassembly.text();
    }

    /** Without a hash, the piece reads files of the project, and is not cached. */
    private Piece compile(String name, CodeFormat format, @Nullable String sha256, Optimisation level, Source source)
            throws IOException {
        List<String> flags = level.flags(compileFlags);
        Key key = sha256 == null ? null : BuildKeys.of("ir", target, flags).with(sha256);

        Path folder = workspace().scratch().folder("part");
        String output = "module" + target.settings().tools().objectSuffix();
        Path object = folder.resolve(output);
        if (key != null && workspace().cache().fetch(key, object)) {
            return new Piece(object, true);
        }
        workspace().progress().explain(name + " is not cached for this content, these flags and this toolchain");
        String input = "module" + format.suffix();
        source.writeTo(folder.resolve(input));
        Command command = sha256 == null
                ? target.toolchain()
                        .compile(format, workspace().root())
                        .plus(flags)
                        .plus(folder.resolve(input).toString(), "-o", object.toString())
                : target.toolchain()
                        .compile(format, folder)
                        .plus(flags)
                        .plus(target.toolchain().tellingApart(sha256))
                        .plus(input, "-o", output);
        new ToolStep(workspace(), BuildFault.DOES_NOT_COMPILE, name).run(command, object);
        Files.delete(folder.resolve(input));
        if (key != null) {
            workspace().cache().store(key, object);
        }
        return new Piece(object, false);
    }

    private Workspace workspace() {
        return target.workspace();
    }
}
