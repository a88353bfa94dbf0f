package dev.seedkit.bootstrap.cli;

import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.history.ViaHistory;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "from-seed",
        description = "Build an optimised compiler from the seed, and verify its fixed point.",
        footerHeading = "%nExample:%n",
        footer = "  bootstrap from-seed -o build/mycompiler")
final class FromSeedCommand implements Action {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the compiler goes (default: build/<name>).")
    @Nullable
    Path output;

    @Option(names = "--quick", description = "Build faster, for a compiler that runs slower.")
    boolean quick;

    @Option(names = "--via-history", description = "If the seed cannot build today's source, go through past commits.")
    boolean viaHistory;

    record Result(
            Path output,
            int fixedPoint,
            String sha256,
            boolean optimised,
            boolean namesCheckout,
            @Nullable String toolchain,
            List<FixedPoint.Generation> generations,
            List<FixedPoint.Stone> stones,
            FixedPoint.Timing timing) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        Workspace workspace = invocation.workspace();
        Path target = target(invocation, workspace.manifest());
        Policy policy = new Policy(quick ? Optimisation.NONE : Optimisation.FULL, true);
        FixedPoint point = viaHistory ? ViaHistory.bootstrap(workspace, policy) : Engine.fromSeed(workspace, policy);
        AtomicFile.copy(point.binary().file(), target);

        boolean optimised = point.binary().optimisation() == Optimisation.FULL;
        explain(invocation.progress(), point);
        List<String> lines = new ArrayList<>(ViaHistory.describe(point));
        lines.add("fixed point at generation " + point.number() + ": "
                + FileTree.relative(invocation.host().folder(), target)
                + (optimised ? "" : " (--quick: unoptimised, so it runs slower)"));
        return new Report(
                ExitCode.PASSED,
                lines,
                new Result(
                        target,
                        point.number(),
                        point.code().sha256(),
                        optimised,
                        point.namesCheckout(),
                        workspace.toolchains().ifAny().map(Toolchain::name).orElse(null),
                        point.generations(),
                        point.stones(),
                        point.timing()));
    }

    /** Checked before the build, so that a slip costs neither time nor a file. */
    private Path target(Invocation invocation, Manifest manifest) throws IOException {
        Path named = output == null ? manifest.defaultOutput() : invocation.resolve(output);
        Path target = invocation.output(
                "-o", named.resolveSibling(manifest.host().platform().executable(FileTree.name(named))));
        for (Path kept : List.of(manifest.file(), manifest.hostSeed())) {
            if (Files.exists(target) && Files.exists(kept) && Files.isSameFile(target, kept)) {
                throw Failure.usage("usage", "the compiler would replace " + manifest.relative(kept))
                        .next("give -o another path");
            }
        }
        return target;
    }

    private static void explain(Progress progress, FixedPoint point) {
        FixedPoint.Timing timing = point.timing();
        progress.summary("building " + Words.seconds(timing.building()) + ", " + Words.count(timing.emits(), "emit")
                + " " + Words.seconds(timing.emitting()) + ", total "
                + Words.seconds(timing.building().plus(timing.emitting())));
        if (point.namesCheckout()) {
            progress.note(
                    "the compiler writes this checkout's path into its output, so another folder gives other bytes");
        }
    }
}
