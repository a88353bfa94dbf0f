package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.build.Binary;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.compiler.CompilerRun;
import dev.seedkit.bootstrap.generations.Emitter;
import dev.seedkit.bootstrap.generations.GenerationBuilder;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.Export;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs compilers on past commits, each on each at most once. */
final class Trials {
    private final Past past;
    private final CommitGraph graph;
    private final Optimisation level;
    private final Export export;
    private final Map<String, Optional<Failure>> emits = new HashMap<>();
    private final Map<String, Attempt> builds = new HashMap<>();
    private boolean sawCrash;

    /** A binary, its hash, and the commits that it was built through. */
    record Compiler(Binary binary, String hash, List<Commit> stones) {
        static Compiler of(Binary binary, List<Commit> stones) throws IOException {
            return new Compiler(binary, Sha256.of(binary.file()), stones);
        }

        String name() {
            return stones.isEmpty()
                    ? "the seed"
                    : "the compiler of " + stones.getLast().shortId();
        }
    }

    private record Attempt(
            @Nullable Compiler built, @Nullable Failure failure) {}

    Trials(Past past, CommitGraph graph, Optimisation level) throws IOException {
        this.past = past;
        this.graph = graph;
        this.level = level;
        export = past.newExport();
    }

    /** Where the commits are built. */
    Path folder() {
        return export.folder();
    }

    boolean sawCrash() {
        return sawCrash;
    }

    /** Why the compiler does not get that far with the commit. */
    Optional<Failure> obstacle(Compiler compiler, int node, Depth depth) throws IOException {
        if (depth != Depth.EMITS) {
            Attempt attempt = attempt(compiler, node);
            return attempt.built != null && depth == Depth.RUNS
                    ? obstacle(attempt.built, node, Depth.EMITS)
                    : Optional.ofNullable(attempt.failure);
        }
        String key = key(compiler, node);
        Optional<Failure> known = emits.get(key);
        if (known == null) {
            known = Optional.ofNullable(run(compiler, node, false).failure);
        }
        return known;
    }

    /** The commit's compiler, one generation on from {@code compiler}. */
    Optional<Compiler> build(Compiler compiler, int node) throws IOException {
        return Optional.ofNullable(attempt(compiler, node).built);
    }

    private Attempt attempt(Compiler compiler, int node) throws IOException {
        String key = key(compiler, node);
        Attempt attempt = builds.get(key);
        if (attempt == null) {
            Optional<Failure> refusal = emits.getOrDefault(key, Optional.empty());
            attempt = refusal.isPresent() ? new Attempt(null, refusal.get()) : run(compiler, node, true);
            builds.put(key, attempt);
        }
        return attempt;
    }

    private Attempt run(Compiler compiler, int node, boolean build) throws IOException {
        Commit commit = graph.commit(node);
        String key = key(compiler, node);
        try (Progress.Step step = past.today().progress().step((build ? "build " : "try ") + commit.shortId())) {
            try {
                Workspace tree = past.checkOut(export, commit);
                Emitter emitter = new Emitter(tree, tree.manifest().host());
                Emitter.Emitted text = emit(emitter, compiler, commit);
                emits.put(key, Optional.empty());
                Binary binary = build
                        ? new GenerationBuilder(tree).next(emitter, compiler.binary, compiler.name(), text, level, step)
                        : null;
                Files.delete(text.code().file());
                step.done(binary == null ? "accepted" : binary.how());
                return new Attempt(binary == null ? null : successor(compiler, binary, commit), null);
            } catch (Failure failure) {
                // An old commit may call a script that it lacks. Anything else that cannot run ends the search.
                if (failure.exit() == ExitCode.NOT_RUN && !failure.kind().equals("missing-tool")) {
                    throw failure;
                }
                past.today().progress().explain(failure.summary());
                step.done(emits.putIfAbsent(key, Optional.of(failure)) == null ? "refused" : "does not build");
                return new Attempt(null, failure);
            }
        }
    }

    private Emitter.Emitted emit(Emitter emitter, Compiler compiler, Commit commit) throws IOException {
        return switch (emitter.emit(compiler.binary.file(), "the compiler of " + commit.shortId())) {
            case Emitter.Emitted emitted -> emitted;
            case Emitter.Refused(CompilerRun run) -> {
                sawCrash |= run.verdict() == CompilerRun.Verdict.CRASHED;
                throw Failure.failed(Words.of(run.verdict()), compiler.name() + " " + run.describe())
                        .details(run.run().evidence());
            }
        };
    }

    private static Compiler successor(Compiler by, Binary binary, Commit commit) throws IOException {
        Compiler next = Compiler.of(
                binary,
                Stream.concat(by.stones.stream(), Stream.of(commit)).distinct().toList());
        return next.hash.equals(by.hash) ? by : next;
    }

    private String key(Compiler compiler, int node) {
        return compiler.hash + graph.hash(node);
    }
}
