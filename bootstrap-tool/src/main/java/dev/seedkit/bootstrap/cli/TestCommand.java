package dev.seedkit.bootstrap.cli;

import dev.seedkit.bootstrap.compiler.GivenCompiler;
import dev.seedkit.bootstrap.fixtures.FixtureResult;
import dev.seedkit.bootstrap.fixtures.FixtureResult.Status;
import dev.seedkit.bootstrap.fixtures.JUnitReport;
import dev.seedkit.bootstrap.fixtures.SelfSufficiency;
import dev.seedkit.bootstrap.fixtures.Suite;
import dev.seedkit.bootstrap.fixtures.SuiteResult;
import dev.seedkit.bootstrap.fixtures.TestedCompiler;
import dev.seedkit.bootstrap.fixtures.cases.Fixture;
import dev.seedkit.bootstrap.fixtures.cases.Names;
import dev.seedkit.bootstrap.fixtures.cases.Shard;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Build and run the fixtures with the bootstrapped compiler.",
        footerHeading = "%nExample:%n",
        footer = "  bootstrap test --sanitize --junit results.xml")
final class TestCommand implements Action {
    @Parameters(paramLabel = "NAME", description = "Only these fixtures: by path, folder, last name or pattern.")
    List<String> names = new ArrayList<>();

    @Option(names = "--sanitize", description = "Link the emitted code with AddressSanitizer, and look for leaks.")
    boolean sanitize;

    @Option(names = "--platform", paramLabel = "P", description = "Cross-build, and run under qemu-user or Wine.")
    @Nullable
    String platform;

    @Option(names = "--record", description = "Write what each fixture does as its expectation.")
    boolean record;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run the Ith of N shares of the fixtures.")
    @Nullable
    String shard;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(names = "--compiler", paramLabel = "FILE", description = "Use this compiler instead of bootstrapping one.")
    @Nullable
    Path compiler;

    @Option(
            names = "--self-sufficiency",
            description = "Only check that the compiler builds a program from an unrelated folder.")
    boolean onlySelfSufficiency;

    record Result(
            String platform,
            boolean emulated,
            boolean sanitized,
            long passed,
            long failed,
            long skipped,
            long knownFailures,
            long notRun,
            long recorded,
            long programsRun,
            @Nullable SelfSufficiency selfSufficiency,
            List<FixtureResult> fixtures) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        Workspace workspace = invocation.workspace();
        Manifest manifest = workspace.manifest();
        PlatformSettings settings = platform == null ? manifest.host() : manifest.platform(platform);
        Shard share = shard == null ? Shard.WHOLE : Shard.parse(shard);
        boolean takesUsersPath =
                !sanitize && settings.platform().isHost() && manifest.compiler().build() != null;
        requireSense(takesUsersPath);
        Path xml = junit == null ? null : invocation.output("--junit", junit);
        workspace.toolchains().searchInBackground();
        Suite suite = new Suite(workspace, settings, sanitize);
        List<Fixture> chosen = onlySelfSufficiency
                ? List.of()
                : share.of(Names.pick(suite.fixtures(), names, invocation.host().folder()));

        Path given = compiler == null ? null : GivenCompiler.find(invocation, "--compiler", compiler);
        TestedCompiler tested = TestedCompiler.of(
                workspace,
                given == null
                        ? Engine.fromSeed(workspace, Policy.RELEASE).binary().file()
                        : given);
        SuiteResult result = suite.run(tested, chosen, record);
        boolean wholeAndSound = names.isEmpty() && share.number() == 1 && result.programsRun() > 0;
        SelfSufficiency sufficiency =
                onlySelfSufficiency || (takesUsersPath && wholeAndSound && smokePassed(suite, result))
                        ? SelfSufficiency.check(suite, tested)
                        : null;

        List<String> options = rerunOptions(invocation, manifest, given);
        boolean binding = onlySelfSufficiency || manifest.compiler().mayStart() != null;
        Failure insufficiency = sufficiency != null && binding ? sufficiency.failure() : null;
        if (xml != null) {
            new JUnitReport(result, options, insufficiency).writeTo(xml);
        }
        List<Failure> failures = new ArrayList<>(result.failures(options));
        if (insufficiency != null) {
            failures.add(
                    insufficiency.detail(("rerun: bootstrap test --self-sufficiency " + Shell.join(options)).strip()));
        }
        ExitCode exit = insufficiency == null ? result.exit() : ExitCode.FAILED;
        return new Report(exit, lines(result, sufficiency), data(result, sufficiency), failures);
    }

    private void requireSense(boolean takesUsersPath) {
        if (onlySelfSufficiency && (!takesUsersPath || record || !names.isEmpty())) {
            throw Failure.usage("usage", "--self-sufficiency runs [compiler] build, on this machine, and nothing else")
                    .next("add a build command, and drop --sanitize, --platform, --record and any names");
        }
    }

    /** A fixture that fails in the project says nothing about other folders. */
    private static boolean smokePassed(Suite suite, SuiteResult result) throws IOException {
        String name = suite.sample().name();
        return result.fixtures().stream().noneMatch(each -> each.name().equals(name) && each.failure() != null);
    }

    private static List<String> rerunOptions(Invocation invocation, Manifest manifest, @Nullable Path given) {
        List<String> options = new ArrayList<>();
        if (!Path.of("").toAbsolutePath().equals(manifest.root())) {
            options.addAll(List.of("-C", manifest.root().toString()));
        }
        if (given != null) {
            options.addAll(List.of("--compiler", manifest.relative(given)));
        }
        if (invocation.options().cc() != null) {
            options.addAll(List.of("--cc", invocation.options().cc()));
        }
        return options;
    }

    private List<String> lines(SuiteResult result, @Nullable SelfSufficiency sufficiency) {
        List<String> lines = new ArrayList<>();
        for (FixtureResult each : result.fixtures()) {
            String why = each.failure() == null ? each.reason() : each.failure().summary();
            if (why != null || each.status() != Status.PASSED) {
                String status = String.format("%-14s", Words.spaced(each.status()));
                lines.add(status + each.name() + (why == null ? "" : ": " + why));
            }
        }
        if (sufficiency != null) {
            lines.add("self-sufficiency: " + describe(sufficiency));
        }
        if (!onlySelfSufficiency) {
            lines.add(result.summary());
        }
        return lines;
    }

    private static String describe(SelfSufficiency sufficiency) {
        if (sufficiency.failure() != null) {
            return "no, " + sufficiency.failure().summary();
        }
        List<String> started =
                Objects.requireNonNullElse(sufficiency.started(), List.of("programs that are not listed here"));
        return "builds from an unrelated folder, and starts "
                + (started.isEmpty() ? "no other program" : String.join(", ", started));
    }

    private static Result data(SuiteResult result, @Nullable SelfSufficiency sufficiency) {
        return new Result(
                result.platform(),
                result.emulated(),
                result.sanitized(),
                result.count(Status.PASSED),
                result.count(Status.FAILED),
                result.count(Status.SKIPPED),
                result.count(Status.KNOWN_FAILURE),
                result.count(Status.NOT_RUN),
                result.count(Status.RECORDED),
                result.programsRun(),
                sufficiency,
                result.fixtures());
    }
}
