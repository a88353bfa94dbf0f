package dev.seedkit.bootstrap.seed;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.Disassembly;
import dev.seedkit.core.toolchain.LlvmPrograms;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.toolchain.ToolchainSearch;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Turns IR text into bitcode and back, under fixed file names, because LLVM writes them into the module. */
public record Bitcode(Invocation invocation, Toolchain toolchain) {
    private static final String TEXT = "module.ll";
    private static final String BINARY = "module.bc";

    /** With the first toolchain that is new enough for it, for a file that may belong to no project. */
    public static Code disassembleWithAny(Invocation invocation, Code bitcode) throws IOException {
        ToolchainSearch search = invocation.toolchainSearch(CodeFormat.BITCODE);
        Toolchain toolchain = search.next().orElseThrow(search::nothingFound);
        while (true) {
            try {
                return new Bitcode(invocation, toolchain).disassemble(bitcode);
            } catch (Failure unreadable) {
                toolchain = search.next().orElseThrow(() -> unreadable);
            }
        }
    }

    public Code disassemble(Code bitcode) throws IOException {
        Disassembly disassembly = Disassembly.of(toolchain, bitcode.file(), invocation.scratch());
        invocation
                .runner()
                .run(disassembly.command())
                .orFail(
                        "unreadable-bitcode",
                        "reading the bitcode of " + bitcode.name(),
                        "restore it from git, or name a toolchain as new as the one that wrote it with --cc");
        return Code.of(disassembly.text(), bitcode.name(), CodeFormat.IR);
    }

    /** Prefers {@code llvm-as}: clang adds this machine's triple, which ties a shared seed to one platform. */
    Code assemble(Code text) throws IOException {
        Path folder = invocation.scratch().folder("bitcode");
        Files.copy(text.file(), folder.resolve(TEXT));
        Optional<Path> assembler = new LlvmPrograms(invocation.host()).companion(toolchain, "llvm-as");
        if (assembler.isEmpty() || !assembles(assembler.get(), folder)) {
            invocation
                    .runner()
                    .run(toolchain
                            .compile(CodeFormat.IR, folder)
                            .plus("-emit-llvm", "-Xclang", "-disable-llvm-passes", TEXT, "-o", BINARY))
                    .orFail(
                            "invalid-seed-form",
                            "writing " + text.name() + " as bitcode",
                            "check drop-lines in [seed]");
        }
        return Code.of(folder.resolve(BINARY), text.name(), CodeFormat.BITCODE);
    }

    private boolean assembles(Path assembler, Path folder) throws IOException {
        Command command = Command.of(folder, assembler.toString(), TEXT, "-o", BINARY);
        return invocation
                .runner()
                .run(toolchain.llvm().major() == 14 ? command.plus("-opaque-pointers") : command)
                .succeeded();
    }
}
