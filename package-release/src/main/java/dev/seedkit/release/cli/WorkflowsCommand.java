package dev.seedkit.release.cli;

import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.GeneratedFile;
import dev.seedkit.core.manifest.CiSettings;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.release.workflows.Workflows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "workflows",
        description = "Write the project's GitHub workflows, ci.yml and release.yml.",
        footerHeading = "%nExample:%n",
        footer = "  package-release workflows --check")
final class WorkflowsCommand implements Action {
    @Option(names = "--check", description = "Write nothing, and fail if a workflow is out of date.")
    boolean check;

    @Option(names = "--force", description = "Also replace a workflow that this command did not write.")
    boolean force;

    record Result(List<Entry> workflows) {}

    record Entry(Path path, boolean written) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        Manifest manifest = invocation.workspace().manifest();
        List<GeneratedFile> files = Workflows.of(manifest);
        List<GeneratedFile> stale =
                files.stream().filter(file -> !file.isCurrent()).toList();
        if (check && !stale.isEmpty()) {
            throw drift(manifest, stale);
        }
        for (GeneratedFile file : stale) {
            if (file.isHandWritten() && !force) {
                throw Failure.usage("usage", manifest.relative(file.path()) + " exists, and Seedkit did not write it")
                        .next("rename it, or replace it with --force");
            }
        }
        List<String> lines = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        for (GeneratedFile file : files) {
            if (!file.isCurrent()) {
                AtomicFile.write(file.path(), file.wanted());
            }
            String name = manifest.relative(file.path());
            lines.add(file.isCurrent() ? name + " is up to date" : "wrote " + name);
            entries.add(new Entry(file.path(), !file.isCurrent()));
        }
        if (!check) {
            explainDefaults(manifest, invocation.progress());
        }
        return new Report(ExitCode.PASSED, lines, new Result(entries));
    }

    private static Failure drift(Manifest manifest, List<GeneratedFile> stale) {
        Failure failure = Failure.failed("drift", "the workflows do not match the manifest")
                .at(manifest.relative(stale.getFirst().path()), 1);
        for (GeneratedFile file : stale) {
            failure.detail(manifest.relative(file.path()) + (file.present() == null ? " does not exist" : " differs"))
                    .details(file.difference());
        }
        return failure.next("package-release workflows");
    }

    private static void explainDefaults(Manifest manifest, Progress progress) {
        if (manifest.ci().seedkit() instanceof CiSettings.Seedkit.Unnamed) {
            progress.note("the jobs cannot find Seedkit until you set seedkit-repository and seedkit-ref under [ci],"
                    + " or the repository variables SEEDKIT_REPOSITORY and SEEDKIT_REF on GitHub,"
                    + " which a pull request from a fork does not get");
        }
        if (manifest.publish().requiredPlatforms(manifest).isEmpty()) {
            progress.note("only " + Workflows.DEFAULT_PLATFORM + " is built: list more in publish.platforms");
        }
        if (manifest.fixtures().isEmpty()) {
            progress.note("a release will be refused until the manifest has [[fixtures]]");
        }
    }
}
