package dev.seedkit.release.pack;

import dev.seedkit.bootstrap.compiler.ProjectCompiler;
import dev.seedkit.bootstrap.fixtures.FixtureResult;
import dev.seedkit.bootstrap.fixtures.Suite;
import dev.seedkit.bootstrap.fixtures.SuiteResult;
import dev.seedkit.bootstrap.fixtures.TestedCompiler;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.verdict.SeedCheck;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.toolchain.Emulator;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.verify.Linkage;
import dev.seedkit.release.verify.Machine;
import dev.seedkit.release.version.StatedVersions;
import dev.seedkit.release.version.VersionGate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What a compiler must pass before it is packed, cheapest first. */
record Gates(Workspace workspace, Request request, Origin origin, Dist dist, Machine machine) {
    private static final String UNKNOWN_VERSION = "0.0.0";
    private static final int MOST_LISTED = 10;

    Candidate pass() throws IOException {
        if (request.binary() != null) {
            return given(request.binary());
        }
        requireBuildableHere();
        return request.snapshot() ? snapshot() : release();
    }

    private Candidate release() throws IOException {
        VersionGate versions = VersionGate.beforeBuilding(workspace, origin.tag());
        Suite suite = checkedSuite();
        FixedPoint point = bootstrap();
        TestedCompiler compiler = new TestedCompiler(
                ProjectCompiler.stage(workspace, point.binary().file()), Emulator.NONE);
        String version = versions.with(compiler.compiler()).version().orElseThrow();
        projectGates(compiler.compiler());
        long passed = fixtures(suite, compiler);
        Objects.requireNonNull(origin.checkout()).requireUnchanged(manifest(), origin.committed());
        return built(point, version, passed == 0 ? 0 : platform().tier(), (int) passed);
    }

    private Candidate snapshot() throws IOException {
        var _ = checkedSuite();
        FixedPoint point = bootstrap();
        ProjectCompiler compiler =
                ProjectCompiler.stage(workspace, point.binary().file());
        String version = snapshotVersion(compiler);
        projectGates(compiler);
        return built(point, version, 0, 0);
    }

    private Candidate given(Path binary) throws IOException {
        Path real = binary.toRealPath();
        Linkage.header(real, manifest().relative(binary), platform().platform());
        ProjectCompiler compiler = ProjectCompiler.at(workspace, real);
        String version = snapshotVersion(compiler);
        if (platform().platform().isHost()) {
            projectGates(compiler);
        } else if (!manifest().gates().release().isEmpty()) {
            workspace.progress().note("the manifest's gates were skipped, since the compiler is another platform's");
        }
        return new Candidate(real, version, null, false, 0, 0);
    }

    private void requireBuildableHere() {
        Platform wanted = platform().platform();
        if (!wanted.isHost()) {
            throw Failure.usage("wrong-platform", "this machine builds for " + Platform.host() + ", not " + wanted)
                    .next("run this on " + wanted + ", or pack a cross-built compiler with --snapshot --binary");
        }
    }

    /** Finds a slip in the manifest before the build, unless a gate may yet make the files. */
    private Suite checkedSuite() throws IOException {
        if (manifest().gates().release().isEmpty()) {
            PackingList.of(workspace, platform().platform(), dist);
        }
        Suite suite = new Suite(workspace, platform(), false);
        if (manifest().release().smoke() != null) {
            suite.smokeFixture();
        }
        return suite;
    }

    /** The seed check's bootstrap is the one that is shipped. */
    private FixedPoint bootstrap() throws IOException {
        return SeedCheck.run(workspace, Policy.RELEASE).orFail();
    }

    private void projectGates(ProjectCompiler compiler) throws IOException {
        compiler.passGates(manifest().gates().release(), platform(), "correct what it reports; nothing was packed");
    }

    /** How many passed, or 0 if none of them built a program and ran it. */
    private long fixtures(Suite suite, TestedCompiler compiler) throws IOException {
        if (suite.fixtures().isEmpty()) {
            return 0;
        }
        SuiteResult result = requirePassed(suite.run(compiler));
        boolean ran = result.programsRun() > 0;
        if (platform().tier() == 1) {
            ran &= requirePassed(new Suite(workspace, platform(), true).run(compiler))
                            .programsRun()
                    > 0;
        }
        return ran ? result.count(FixtureResult.Status.PASSED) : 0;
    }

    private static SuiteResult requirePassed(SuiteResult result) {
        if (result.exit() == ExitCode.PASSED) {
            return result;
        }
        Failure failure = result.exit() == ExitCode.FAILED
                ? Failure.failed("fixtures", "the fixtures did not pass: " + result.summary())
                : Failure.notRun("fixtures", "the fixtures could not all run: " + result.summary());
        List<Failure> each = result.failures();
        failure.detail(each.getFirst().summary());
        each.getFirst().details().forEach(line -> failure.detail("  " + line));
        each.stream().skip(1).limit(MOST_LISTED).forEach(other -> failure.detail(other.summary()));
        throw failure.next("bootstrap test" + (result.sanitized() ? " --sanitize" : ""));
    }

    private String snapshotVersion(ProjectCompiler compiler) throws IOException {
        Optional<String> version;
        try {
            version = machine.version(compiler, "the compiler", UnaryOperator.identity());
        } catch (Failure failure) {
            if (failure.exit() != ExitCode.NOT_RUN || platform().platform().isHost()) {
                throw failure;
            }
            // Using the archive will fail in the same way, and say so.
            version = Optional.empty();
        }
        version = version.isPresent()
                ? version
                : origin.taggedVersion(workspace.invocation().host());
        version = version.isPresent() ? version : StatedVersions.inSource(manifest());
        if (version.isEmpty()) {
            workspace.progress().note("nothing states a version, so it is " + UNKNOWN_VERSION + "; --tag gives one");
        }
        return version.orElse(UNKNOWN_VERSION);
    }

    private Candidate built(FixedPoint point, String version, int tier, int fixtures) throws IOException {
        Path seed = manifest().hostSeed();
        Provenance.Bootstrap bootstrap = new Provenance.Bootstrap(
                new Provenance.Artifact(manifest().relative(seed), Sha256.of(seed)),
                point.generations().stream().map(FixedPoint.Generation::sha256).toList(),
                workspace.toolchains().ifAny().map(Toolchain::banner).orElse(null));
        return new Candidate(point.binary().file(), version, bootstrap, point.namesCheckout(), tier, fixtures);
    }

    private Manifest manifest() {
        return workspace.manifest();
    }

    private PlatformSettings platform() {
        return request.platform();
    }
}
