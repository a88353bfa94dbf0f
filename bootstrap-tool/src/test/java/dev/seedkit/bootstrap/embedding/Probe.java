package dev.seedkit.bootstrap.embedding;

import dev.seedkit.bootstrap.seedtext.SeedText;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.cli.Program;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** Runs the shim check alone on a project. */
@Command(name = "probe")
final class Probe implements Action {
    private final List<EmbeddedShims.Result> results = new ArrayList<>();

    record Done() {}

    static EmbeddedShims.Result check(TestProject project) {
        Probe probe = new Probe();
        project.run(new Program(Probe::new).with("run", () -> probe), "run").exits(0);
        return probe.results.getFirst();
    }

    /** Each failure as its kind and place. */
    static List<String> failures(TestProject project) {
        return check(project).failures().stream()
                .map(failure -> {
                    Failure.Location at = failure.location();
                    return failure.kind() + (at == null ? "" : " " + at.file() + ":" + at.line());
                })
                .toList();
    }

    static TestProject project(Path folder, String seed) throws IOException {
        return TestProject.copier(folder).edit("bootstrap.toml", "seed.c", seed).configure("[shims]\ndir = \"shims\"");
    }

    @Override
    public Report run(Invocation invocation) throws IOException {
        Workspace workspace = invocation.workspace();
        results.add(EmbeddedShims.check(
                workspace,
                workspace.manifest().host(),
                new SeedText(workspace.manifest().seed().path())));
        return Report.passed(new Done());
    }
}
