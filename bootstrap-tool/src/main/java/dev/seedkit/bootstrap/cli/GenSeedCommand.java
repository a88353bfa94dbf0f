package dev.seedkit.bootstrap.cli;

import dev.seedkit.bootstrap.compiler.GivenCompiler;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.history.ViaHistory;
import dev.seedkit.bootstrap.refresh.CommitMessage;
import dev.seedkit.bootstrap.refresh.NewFiles;
import dev.seedkit.bootstrap.refresh.Refresh;
import dev.seedkit.bootstrap.refresh.Refreshed;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.bootstrap.verdict.Check;
import dev.seedkit.bootstrap.verdict.SeedContent;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "gen-seed",
        description = "Write the fixed point as the new seed, after checking it, and then its lock.",
        footerHeading = "%nExample:%n",
        footer = "  bootstrap gen-seed --compiler build/mycompiler")
final class GenSeedCommand implements Action {
    @Option(
            names = "--compiler",
            paramLabel = "FILE",
            description = "Start from this compiler, not the seed. Also mends a seed after a merge conflict.")
    @Nullable
    Path compiler;

    @Option(names = "--via-history", description = "If the seed cannot build today's source, go through past commits.")
    boolean viaHistory;

    record Result(
            boolean changed,
            List<Refreshed> seeds,
            List<FixedPoint.Stone> stones,
            @Nullable String commitMessage) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        Refresh.Start start = start(invocation);
        NewFiles newFiles = NewFiles.expect(invocation.workspace());
        Refresh.Outcome outcome = Refresh.run(invocation.workspace(), start);
        newFiles.noteIgnored();
        List<Refreshed> seeds = outcome.seeds();
        List<String> message = CommitMessage.of(seeds);
        List<String> lines = new ArrayList<>(ViaHistory.describe(outcome.fixedPoint()));
        seeds.forEach(seed -> describe(seed, lines));
        if (message.isEmpty()) {
            lines.add("nothing to do");
        } else {
            lines.addAll(List.of("", "Nothing was committed. A message for the commit:", ""));
            message.forEach(line -> lines.add(line.isEmpty() ? line : "    " + line));
        }
        Result result = new Result(
                !message.isEmpty(),
                seeds,
                outcome.fixedPoint().stones(),
                message.isEmpty() ? null : String.join("\n", message));
        return new Report(ExitCode.PASSED, lines, result);
    }

    private Refresh.Start start(Invocation invocation) {
        if (compiler != null && viaHistory) {
            throw Failure.usage("usage", "--via-history starts from the seed, and --compiler does not")
                    .next("drop one of the two");
        }
        if (compiler != null) {
            Path given = GivenCompiler.find(invocation, "--compiler", compiler);
            return (workspace, policy) -> Engine.fromBinary(workspace, policy, given);
        }
        return (workspace, policy) -> {
            Seed own = Seed.all(workspace.manifest()).getFirst();
            new SeedContent(workspace, own, own.file()).requireSound();
            return viaHistory ? ViaHistory.bootstrap(workspace, policy) : Engine.fromSeed(workspace, policy);
        };
    }

    private static void describe(Refreshed seed, List<String> lines) {
        lines.add(
                seed.seedWritten()
                        ? "wrote " + seed.seed() + (seed.changes() == null ? "" : ": " + seed.changes())
                        : seed.seed() + " is current");
        if (seed.bootstrap() == Check.Status.NOT_RUN) {
            lines.add("  checked statically; not run, because it runs only on " + seed.platform());
        }
        if (seed.lockWritten()) {
            lines.add("wrote " + seed.lock());
        }
    }
}
