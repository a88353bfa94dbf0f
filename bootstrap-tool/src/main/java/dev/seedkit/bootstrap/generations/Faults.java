package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.build.BuildFault;
import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.compiler.CompilerRun;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Outcome;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.toolchain.InstallAdvice;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways that a bootstrap fails, each with its own kind and next step. */
public final class Faults {
    /** The starting compiler rejects today's source. */
    public static final String CANNOT_COMPILE_SOURCE = "cannot-compile-source";

    public static final String SEED_DOES_NOT_BUILD = "seed-does-not-build";
    public static final String INVALID_OUTPUT = "invalid-output";
    public static final String GENERATION_REJECTS_SOURCE = "generation-rejects-source";
    public static final String NO_FIXED_POINT = "no-fixed-point";
    public static final String SIGNAL = "signal";
    public static final String TIMEOUT = "timeout";
    public static final String RUNAWAY = "runaway";

    private Faults() {}

    static Failure seedDoesNotCompile(Code seed, Failure cause, int newestLlvm) {
        int needed = seed.format().isLlvm() ? LlvmAge.neededFor(cause.details()) : 0;
        if (needed > newestLlvm) {
            return Failure.notRun(
                            "no-toolchain",
                            "the seed needs LLVM " + needed + " or later, and the newest tried is " + newestLlvm)
                    .details(cause.details())
                    .next(InstallAdvice.systemPackage("clang-" + needed) + ", or name a newer toolchain with --cc");
        }
        return Failure.failed(SEED_DOES_NOT_BUILD, "the seed does not build: " + cause.summary())
                .details(cause.details())
                .next("restore the seed from git, or write a new one with bootstrap gen-seed --compiler FILE");
    }

    static Failure seedDoesNotLink(Failure cause) {
        return Failure.failed(SEED_DOES_NOT_BUILD, "the seed does not build: " + cause.summary())
                .details(cause.details())
                .next(String.valueOf(cause.next()));
    }

    /** {@code builder} gave no text. {@code first} means that it is the seed, or the compiler that was given. */
    public static Failure refused(String builder, boolean first, CompilerRun compiler) throws IOException {
        Run run = compiler.run();
        String ending = builder + " " + compiler.describe();
        Failure failure = switch (compiler.verdict()) {
            case REJECTED ->
                first
                        ? Failure.failed(
                                        CANNOT_COMPILE_SOURCE,
                                        builder + " cannot compile today's source: it " + compiler.describe())
                                .next(
                                        "correct the source, or else the manifest's emit command or link flags;"
                                                + " if the source uses a newer feature, run bootstrap from-seed --via-history, or gen-seed --via-history")
                        : Failure.failed(
                                        GENERATION_REJECTS_SOURCE,
                                        builder + " cannot compile the source that it was built from")
                                .next("the seed accepts this source, so look at the latest changes to the compiler");
            case CRASHED ->
                Failure.failed(SIGNAL, ending)
                        .next(
                                "run bootstrap from-seed on the last good commit to see whether the source or the seed is at fault");
            case STOPPED ->
                run.outcome() instanceof Outcome.TimedOut
                        ? Failure.failed(TIMEOUT, ending)
                                .next("look for an endless loop, or raise timeout in [compiler]")
                        : Failure.failed(RUNAWAY, ending).next("look for an endless loop or recursion in the compiler");
            case NOT_STARTED ->
                Failure.notRun("not-started", ending)
                        .next("check the emit command, and that TMPDIR names a folder where programs may run");
            case NO_OUTPUT, PRODUCED ->
                Failure.failed(INVALID_OUTPUT, ending)
                        .next("if it writes a file, put {out} in the emit command, or name the file in [compiler],"
                                + " such as output = \"{out}.c\"");
        };
        return failure.details(run.evidence());
    }

    /** Text that the toolchain cannot read, or that has no program in it, is the compiler's fault. */
    static Failure unbuildable(String builder, Code code, @Nullable CompilerRun compiler, Failure cause)
            throws IOException {
        boolean noProgram = BuildFault.DOES_NOT_LINK.caused(cause)
                && cause.details().stream()
                        .anyMatch(line -> line.matches("\\|.*[Uu]ndefined.*\\b_?(main|WinMain)\\b'?"));
        if (!BuildFault.DOES_NOT_COMPILE.caused(cause) && !noProgram) {
            return cause;
        }
        String language = code.format().isLlvm() ? "IR" : "code";
        Failure failure = Failure.failed(INVALID_OUTPUT, builder + " exited 0, but printed no valid " + language);
        if (compiler != null) {
            failure.detail("command: " + compiler.run().command())
                    .details(Run.quote(compiler.run().errors()));
        }
        List<String> start = Run.quote(Text.head(code.file(), 2000));
        return failure.detail("its output begins:")
                .details(start.subList(0, Math.min(5, start.size())))
                .detail("the toolchain says:")
                .details(cause.details())
                .next("if that is a message or another format, correct emit, output, env or before in [compiler];"
                        + " otherwise correct the error, or the code generator");
    }

    static Failure varies(String builder, Code one, Code other) throws IOException {
        return Failure.failed(
                        "nondeterministic", "the output varies between runs of " + builder + " (non-deterministic)")
                .details(Difference.between(one, other))
                .next(
                        "look for a time stamp, an address or a hash table's order in the output; a new seed will not help");
    }

    static Failure optimisationMatters(Code unoptimised, Code optimised) throws IOException {
        return Failure.failed("optimisation-changes-output", "the compiler emits other text when it is built optimised")
                .details(Difference.between(unoptimised, optimised))
                .next("look for undefined behaviour in the compiler or its shims: bootstrap test --sanitize");
    }

    static Failure noFixedPoint(int emits, boolean cycles, @Nullable Code before, Code last) throws IOException {
        return Failure.failed(NO_FIXED_POINT, "no fixed point after " + Words.count(emits, "generation"))
                .details(before == null ? List.of() : Difference.between(before, last))
                .next(
                        cycles
                                ? "the generations repeat in a cycle: look for output that depends on the compiler that built this one"
                                : "look for output that depends on the compiler that built this one, or raise max-generations in [compiler]");
    }
}
