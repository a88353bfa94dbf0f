package dev.seedkit.bootstrap.cli;

import dev.seedkit.bootstrap.compiler.GivenCompiler;
import dev.seedkit.bootstrap.history.Audit;
import dev.seedkit.bootstrap.history.Link;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = "Rebuild each seed in history from the one before, to show that it came from the source.",
        footerHeading = "%nExample:%n",
        footer = "  bootstrap audit --with build/made-by-gcc")
final class AuditCommand implements Action {
    @Option(
            names = "--with",
            paramLabel = "COMPILER",
            description = "Verify the oldest seed too, starting from this independently built compiler.")
    @Nullable
    Path independent;

    record Result(List<Link> seeds) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        Path compiler = independent == null ? null : GivenCompiler.find(invocation, "--with", independent);
        List<Link> links = Audit.of(invocation.workspace(), compiler);

        List<String> lines = new ArrayList<>();
        for (Link link : links) {
            String where =
                    link.commit() == null ? "uncommitted" : Commit.abbreviate(link.commit()) + " " + link.subject();
            lines.add(String.format("%-9s %s: %s", Words.spaced(link.status()), link.seed(), where));
            explain(link).forEach(line -> lines.add(" ".repeat(10) + line));
        }
        Map<Link.Status, Long> counts = links.stream()
                .collect(Collectors.groupingBy(
                        Link::status, () -> new TreeMap<>(Comparator.reverseOrder()), Collectors.counting()));
        lines.add(Words.count(links.size(), "seed") + ": "
                + counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + Words.spaced(count.getKey()))
                        .collect(Collectors.joining(", ")));
        ExitCode exit = counts.containsKey(Link.Status.FAILED)
                ? ExitCode.FAILED
                : counts.containsKey(Link.Status.NOT_RUN) ? ExitCode.NOT_RUN : ExitCode.PASSED;
        List<Failure> problems =
                links.stream().map(Link::problem).filter(Objects::nonNull).toList();
        return new Report(exit, lines, new Result(links), problems);
    }

    private static List<String> explain(Link link) {
        List<String> lines = new ArrayList<>();
        String from = link.from();
        if (from != null) {
            boolean unfounded = link.status() == Link.Status.VERIFIED && link.restsOn() == null;
            lines.add("from "
                    + (from.equals(Link.GIVEN) ? "the given compiler" : "the seed of " + Commit.abbreviate(from))
                    + (unfounded ? "; but the chain that leads to that one does not hold" : ""));
        } else if (link.status() == Link.Status.TRUSTED) {
            lines.add("the oldest seed is not verified; --with COMPILER removes that trust");
        }
        link.stones().forEach(stone -> lines.add("through " + stone.describe()));
        return lines;
    }
}
