package dev.seedkit.release.cli;

import dev.seedkit.bootstrap.compiler.GivenCompiler;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.pack.Release;
import dev.seedkit.release.pack.Request;
import dev.seedkit.release.provenance.Provenance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "package-release",
        description = "Gate, pack, unpack and use one platform's release archive.",
        footerHeading = "%nExamples:%n",
        footer = {"  package-release --tag v1.2.3", "  package-release --snapshot --binary build/mycompiler"})
final class PackCommand implements Action {
    @Option(
            names = "--tag",
            paramLabel = "T",
            description = "The tag being released (default: the one that started the workflow, or HEAD's).")
    @Nullable
    String tag;

    @Option(
            names = "--snapshot",
            description = "Skip the tag, version, clean-tree and fixture gates. It cannot be collected.")
    boolean snapshot;

    @Option(
            names = "--binary",
            paramLabel = "FILE",
            description = "With --snapshot: pack this compiler, with no bootstrap or seed check.")
    @Nullable
    Path binary;

    @Option(names = "--platform", paramLabel = "P", description = "The compiler's platform (default: this machine's).")
    @Nullable
    String platform;

    @Option(
            names = "--format",
            paramLabel = "F",
            description = "tar.gz, tar.xz, tar.zst or zip, instead of the manifest's.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where the archive goes (default: dist).")
    @Nullable
    Path output;

    record Result(
            Path archive,
            String sha256,
            Provenance provenance,
            @Nullable Failure notRun) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        if (binary != null && !snapshot) {
            throw Failure.usage("usage", "--binary needs --snapshot: a release is built from its seed")
                    .next("add --snapshot, or leave out --binary");
        }
        Workspace workspace = invocation.workspace();
        Manifest manifest = workspace.manifest();
        Release release = Release.make(
                workspace,
                new Request(
                        tag,
                        snapshot,
                        binary == null ? null : GivenCompiler.find(invocation, "--binary", binary),
                        platform == null ? manifest.host() : manifest.platform(platform),
                        Format.named(Objects.requireNonNullElse(
                                format, manifest.release().format())),
                        output == null ? null : invocation.resolve(output)));
        Provenance provenance = release.provenance();
        return VerificationLines.report(
                release.verification(),
                new Result(
                        release.archive(),
                        provenance.archive().sha256(),
                        provenance,
                        release.verification().notRun()),
                "standing   " + standing(provenance) + (provenance.reproducible() ? "" : "; not reproducible"),
                FileTree.relative(invocation.host().folder(), release.archive()));
    }

    private static String standing(Provenance provenance) {
        Provenance.Checks checks = provenance.checks();
        if (provenance.snapshot()) {
            return "a snapshot, which cannot be collected";
        }
        return checks.tier() == 0
                ? "no tier, since no fixture was built and run"
                : "tier " + checks.tier() + ", " + Words.count(checks.fixtures(), "fixture");
    }
}
