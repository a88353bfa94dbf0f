package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.build.Binary;
import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.Faults;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.generations.GenerationBuilder;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.history.Trials.Compiler;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Bootstraps a source that is too new for its seed, through the commits in between. */
public final class ViaHistory {
    private ViaHistory() {}

    /** The plain bootstrap if that works. Only reads the working tree and the repository. */
    public static FixedPoint bootstrap(Workspace workspace, Policy policy) throws IOException {
        try {
            return Engine.fromSeed(workspace, policy);
        } catch (Failure plain) {
            if (Depth.showing(plain).isEmpty()) {
                throw plain;
            }
            Optional<Past> past = Past.of(workspace);
            Optional<Commit> head =
                    past.isEmpty() ? Optional.empty() : past.get().repository().head();
            if (head.isEmpty()) {
                throw plain.detail("there is no git history to build through")
                        .next("correct the source, or run this in a git clone of the project");
            }
            Manifest manifest = workspace.manifest();
            List<Commit> starts = new SeedHistory(past.get(), manifest.host().platform())
                    .writtenFor(head.get()).stream()
                            .map(SeedHistory.Version::commit)
                            .toList();
            Code seed = SeedFiles.ofHost(manifest);
            return search(past.get(), new Goal(workspace, policy, null), seed, starts, plain);
        }
    }

    /** One line for each stepping stone. */
    public static List<String> describe(FixedPoint point) {
        return point.stones().stream()
                .map(stone -> "stepping stone: " + stone.describe())
                .toList();
    }

    /** Goes on from {@code plain}, the failure of the seed on the goal. {@code starts} wrote the seed. */
    static FixedPoint search(Past past, Goal goal, Code seed, List<Commit> starts, Failure plain) throws IOException {
        CommitGraph graph = new CommitGraph(past, starts, goal.parents(past));
        past.today().progress().summary(plain.summary() + "; searching " + Words.count(graph.goal(), "commit"));
        // Stones are thrown away, so they are built unoptimised; but such code may overflow the stack.
        for (Optimisation level = Optimisation.NONE; ; level = Optimisation.FULL) {
            Trials trials = new Trials(past, graph, level);
            try {
                Compiler start = buildSeed(past, goal, seed, starts, plain, level);
                return new StoneSearch(past, goal, graph, trials, start, plain).run();
            } catch (Failure failure) {
                if (!failure.kind().equals(NoPath.KIND)) {
                    throw failure;
                }
                boolean crashed = trials.sawCrash() || plain.kind().equals(Faults.SIGNAL);
                if (level == Optimisation.FULL || !crashed) {
                    throw unlessCutOff(past, starts, failure);
                }
            }
        }
    }

    /** A seed that needs a shim which has since gone is built with the shims of its own commit. */
    private static Compiler buildSeed(
            Past past, Goal goal, Code seed, List<Commit> starts, Failure plain, Optimisation level)
            throws IOException {
        boolean ownShims = plain.kind().equals(Faults.SEED_DOES_NOT_BUILD) && !starts.isEmpty();
        try (Progress.Step step = past.today().progress().step("seed    -> gen 0")) {
            Workspace tree = ownShims ? past.checkOut(past.newExport(), starts.getFirst()) : goal.workspace();
            Binary binary = new GenerationBuilder(tree).seed(seed, level, step);
            step.done(binary.how());
            return Compiler.of(binary, ownShims ? List.of(starts.getFirst()) : List.of());
        } catch (Failure failure) {
            throw failure.exit() == ExitCode.NOT_RUN ? failure : unlessCutOff(past, starts, plain);
        }
    }

    private static Failure unlessCutOff(Past past, List<Commit> starts, Failure failure) throws IOException {
        for (Commit start : starts) {
            if (past.history().isCutOff(start)) {
                return GitRepository.shallow("the commit that wrote the seed, so stepping stones may be missing")
                        .detail(failure.summary());
            }
        }
        return failure;
    }
}
