package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.build.Binary;
import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.compiler.CompilerRun;
import dev.seedkit.bootstrap.generations.Emitter.Emitted;
import dev.seedkit.bootstrap.generations.Emitter.Refused;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The generations of one run: builds each, has it emit the next, and keeps the record of both. */
final class Lineage {
    private final Workspace workspace;
    private final Policy policy;
    private final GenerationBuilder builder;
    private final Emitter emitter;
    private final List<FixedPoint.Generation> generations = new ArrayList<>();
    private Optimisation level;
    private @Nullable EmitCache cache;
    private Duration emitting = Duration.ZERO;
    private int emits;

    /** A binary, and the text that it was built from if that is known. */
    record Stage(int number, @Nullable Code code, Binary binary) {
        String name() {
            return number > 0 ? "generation " + number : code == null ? "the given compiler" : "the seed";
        }
    }

    /** The text that a stage emitted. */
    record Emit(Stage by, Emitted text) {
        Code code() {
            return text.code();
        }

        boolean isSameAs(@Nullable Code other) {
            return other != null && other.sha256().equals(code().sha256());
        }

        boolean isFixedPoint() {
            return isSameAs(by.code);
        }
    }

    Lineage(Workspace workspace, Policy policy) throws IOException {
        this.workspace = workspace;
        this.policy = policy;
        level = policy.result();
        builder = new GenerationBuilder(workspace);
        emitter = new Emitter(workspace, workspace.manifest().host());
    }

    void prepare() {
        builder.prepare();
    }

    /** The binary of a seed that is behind is thrown away; that of a current one is the result, and is built once. */
    Stage buildSeed(Code saved, boolean knownSound) throws IOException {
        Code seed = SeedFiles.withoutByteOrderMark(saved, workspace.scratch());
        Manifest manifest = workspace.manifest();
        if (policy.reusesEmits() && !manifest.compiler().sources().isEmpty()) {
            cache = new EmitCache(workspace, seed);
        }
        try (Progress.Step step = workspace.progress().step("seed    -> gen 0")) {
            Optional<Binary> ready = level == Optimisation.FULL ? builder.cached(seed, level) : Optional.empty();
            boolean throwaway =
                    ready.isEmpty() && (level == Optimisation.NONE || SeedAge.looksBehind(manifest, saved.file()));
            ready = throwaway ? builder.cached(seed, Optimisation.NONE) : ready;
            if (ready.isEmpty() && !knownSound) {
                SeedSoundness.check(manifest, manifest.host(), saved.file());
            }
            Binary binary =
                    ready.isPresent() ? ready.get() : builder.seed(seed, throwaway ? Optimisation.NONE : level, step);
            step.done(binary.how());
            return record(new Stage(0, seed, binary));
        }
    }

    /** The line of progress for a stage's emit, and for building what it emits. */
    Progress.Step stepFrom(Stage stage) {
        return workspace.progress().step("gen " + stage.number + "   -> gen " + (stage.number + 1));
    }

    Emit emit(Stage stage, Progress.Step step) throws IOException {
        step.update("emitting");
        Emitter.Result result = emitter.emit(stage.binary.file(), "generation " + (stage.number + 1), cache);
        CompilerRun run = result.run();
        if (run != null) {
            emits++;
            emitting = emitting.plus(run.run().time());
        }
        return switch (result) {
            case Emitted emitted -> new Emit(stage, emitted);
            case Refused(CompilerRun refusal) -> retryOptimised(stage, refusal, step);
        };
    }

    /** Unoptimised code has no tail calls and bigger frames, so it alone may run out of stack. */
    private Emit retryOptimised(Stage stage, CompilerRun refusal, Progress.Step step) throws IOException {
        boolean crashed = refusal.verdict() == CompilerRun.Verdict.CRASHED;
        if (!crashed || stage.code == null || stage.binary.optimisation() != Optimisation.NONE) {
            throw Faults.refused(stage.name(), stage.number == 0, refusal);
        }
        workspace.progress().note(stage.name() + " " + refusal.describe() + " unoptimised; trying it optimised");
        level = Optimisation.FULL;
        return emit(rebuildOptimised(stage.number, stage.code, step), step);
    }

    /** Builds what was emitted, which completes the step. */
    Stage buildNext(Emit emit, Progress.Step step) throws IOException {
        Binary binary = builder.next(emitter, emit.by.binary, emit.by.name(), emit.text, level, step);
        step.done(binary.how());
        return record(new Stage(emit.by.number + 1, emit.code(), binary));
    }

    /** Replaces the latest stage. */
    Stage rebuildOptimised(int number, Code code, Progress.Step step) throws IOException {
        generations.removeLast();
        return record(new Stage(number, code, builder.build(code, Optimisation.FULL, step)));
    }

    boolean hasBuilt(Code code) {
        return generations.stream().anyMatch(seen -> seen.sha256().equals(code.sha256()));
    }

    /** Runs the same binary again, in a later second, so that a time stamp shows as what it is. */
    void requireRepeatable(Emit emit, Progress.Step step) throws IOException {
        cache = null;
        step.update("checking that the output repeats");
        for (long second = System.currentTimeMillis() / 1000; System.currentTimeMillis() / 1000 == second; ) {
            LockSupport.parkNanos(50_000_000);
        }
        Code again = emit(emit.by, step).code();
        if (!emit.isSameAs(again)) {
            throw Faults.varies(emit.by.name(), emit.code(), again);
        }
    }

    FixedPoint finish(Emit last, long startNanos) throws IOException {
        if (cache != null) {
            cache.commit();
        }
        Duration building = Duration.ofNanos(System.nanoTime() - startNanos).minus(emitting);
        return new FixedPoint(
                last.by.number,
                last.code(),
                last.by.binary,
                List.copyOf(generations),
                last.text.namesCheckout(),
                new FixedPoint.Timing(emits, emitting, building),
                List.of());
    }

    private Stage record(Stage stage) {
        if (stage.code != null) {
            generations.add(new FixedPoint.Generation(stage.number, stage.code.sha256(), stage.binary.how()));
        }
        return stage;
    }
}
