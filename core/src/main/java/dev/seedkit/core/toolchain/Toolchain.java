package dev.seedkit.core.toolchain;

import dev.seedkit.core.cache.Key;
import dev.seedkit.core.platform.Version;
import dev.seedkit.core.process.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A C compiler, and the way that it compiles IR.
 *
 * @param name how the user would name it
 * @param reason why it was a candidate, such as {@code $CC}
 * @param cc the command that compiles C and links
 * @param irCompiler the command that compiles IR, given clang's options; empty if there is none
 * @param llvm the version of LLVM behind {@code irCompiler}
 * @param identity changes whenever the programs do
 */
public record Toolchain(
        String name,
        String reason,
        Kind kind,
        List<String> cc,
        List<String> irCompiler,
        Version llvm,
        String banner,
        Key identity) {

    /**
     * With opaque pointers, LLVM 14 crashes in its late loop passes. The pipeline that prepares for ThinLTO stops before
     * them, and given to the compiler proper, this option selects it and still writes an ordinary object.
     */
    static final List<String> WITHOUT_LATE_LOOP_PASSES = List.of("-Xclang", "-flto=thin");

    /** Which program reads the IR. */
    public enum Kind {
        CLANG,
        ZIG,
        /** {@code opt} and {@code llc}, with a C compiler that is not LLVM's. */
        LLC,
        /** A C compiler alone. */
        PLAIN_C
    }

    public boolean reads(CodeFormat format) {
        return !format.isLlvm() || !irCompiler.isEmpty();
    }

    /** The same programs with flags for every step, such as a target or a sanitizer. */
    public Toolchain withFlags(List<String> flags) {
        return new Toolchain(
                name,
                reason,
                kind,
                concat(cc, flags),
                irCompiler.isEmpty() ? irCompiler : concat(irCompiler, flags),
                llvm,
                banner,
                identity.with(flags));
    }

    /** For IR that this C compiler wrote, which needs no option to be read, and gets the options meant for the C. */
    public Toolchain forOwnIr() {
        List<String> command = concat(cc, List.of("-w"));
        return new Toolchain(name, reason, kind, cc, command, llvm, banner, identity.with(command));
    }

    /** The start of a command that compiles this format to an object. */
    public Command compile(CodeFormat format, Path folder) {
        Command command = Command.of(folder, format.isLlvm() ? irCompiler : cc).plus("-c");
        // Unlike the others, zig adds debug information, which names the folder, and run-time checks.
        return kind == Kind.ZIG ? command.plus("-g0", "-fno-sanitize=undefined") : command;
    }

    /**
     * Options for an input that shares its name with others. Zig locks its cache by options and file name, so without a
     * macro, which IR ignores, it would compile them one at a time.
     */
    public List<String> tellingApart(String sha256) {
        return kind == Kind.ZIG ? List.of("-DSEEDKIT_INPUT=" + sha256) : List.of();
    }

    /** Whether the linker takes {@code -t}, and so can list the files that it read. */
    public boolean tracesLinks() {
        return kind != Kind.ZIG;
    }

    static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
