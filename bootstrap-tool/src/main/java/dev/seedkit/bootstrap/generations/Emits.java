package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.compiler.CompilerRun;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Emits of today's source, outside a bootstrap. */
public final class Emits {
    private Emits() {}

    /** What the fixed point's compiler emits for another platform. */
    public static Code forPlatform(Workspace workspace, FixedPoint point, PlatformSettings platform)
            throws IOException {
        String name = platform.platform().name();
        try {
            return emit(workspace, platform, point.binary().file(), "gen " + point.number(), name);
        } catch (Failure failure) {
            throw reworded(failure, "cannot-emit-for-platform", "the compiler cannot emit itself for " + name)
                    .next("check emit and env at " + platform.place());
        }
    }

    /** What an existing compiler emits for this machine. */
    public static Code by(Workspace workspace, Path compiler, String name) throws IOException {
        try {
            return emit(workspace, workspace.manifest().host(), compiler, name, "output");
        } catch (Failure failure) {
            throw reworded(failure, "given-compiler-fails", name + " cannot emit today's source")
                    .next("name a compiler that can build today's source");
        }
    }

    /** Generations 0 to {@code last}, whether or not they converge. The list ends early at a fixed point. */
    public static List<Code> upTo(Workspace workspace, Code seed, int last) throws IOException {
        Lineage lineage = new Lineage(workspace, Policy.CHECK);
        List<Code> codes = new ArrayList<>(List.of(seed));
        Lineage.Stage stage = lineage.buildSeed(seed, false);
        while (true) {
            try (Progress.Step step = lineage.stepFrom(stage)) {
                Lineage.Emit emit = lineage.emit(stage, step);
                codes.add(emit.code());
                if (emit.isFixedPoint() || stage.number() + 1 >= last) {
                    step.done(emit.isFixedPoint() ? "identical" : "emitted");
                    return codes;
                }
                stage = lineage.buildNext(emit, step);
            }
        }
    }

    private static Code emit(Workspace workspace, PlatformSettings platform, Path binary, String by, String product)
            throws IOException {
        try (Progress.Step step = workspace.progress().step(String.format("%-7s -> %s", by, product))) {
            return switch (new Emitter(workspace, platform).emit(binary, by + "'s " + product)) {
                case Emitter.Refused(CompilerRun run) -> throw Faults.refused(by, true, run);
                case Emitter.Emitted emitted -> {
                    step.done("emitted");
                    yield emitted.code();
                }
            };
        }
    }

    /** The engine's own kinds and advice would blame the seed. */
    private static Failure reworded(Failure failure, String kind, String summary) {
        if (failure.exit() != ExitCode.FAILED) {
            throw failure;
        }
        return Failure.failed(kind, summary).detail(failure.summary()).details(failure.details());
    }
}
