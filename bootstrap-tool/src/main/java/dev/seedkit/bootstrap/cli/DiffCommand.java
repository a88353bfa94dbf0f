package dev.seedkit.bootstrap.cli;

import dev.seedkit.bootstrap.diff.Comparison;
import dev.seedkit.bootstrap.diff.Operands;
import dev.seedkit.bootstrap.history.PastSeed;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Show what really changed between two seeds, revisions or generations.",
        footerHeading = "%nExample:%n",
        footer = {
            "  bootstrap diff              the seed and the fixed point",
            "  bootstrap diff v1.0 HEAD    the seeds of two revisions",
            "  bootstrap diff gen1 gen2"
        })
final class DiffCommand implements Action {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "A",
            description = "A file, a git revision, seed, fixed-point, or gen1, gen2 and so on.")
    @Nullable
    String before;

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The same (default: the seed).")
    String after = Operands.SEED;

    @Override
    public Report run(Invocation invocation) throws IOException {
        Comparison comparison = before == null
                ? Operands.compare(invocation, PastSeed::copy, Operands.SEED, Operands.FIXED_POINT)
                : Operands.compare(invocation, PastSeed::copy, before, after);
        List<String> lines = new ArrayList<>(comparison.details());
        lines.add(comparison.summary());
        return new Report(ExitCode.PASSED, lines, comparison);
    }
}
