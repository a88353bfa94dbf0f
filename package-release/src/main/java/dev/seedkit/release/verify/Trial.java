package dev.seedkit.release.verify;

import dev.seedkit.bootstrap.compiler.ProjectCompiler;
import dev.seedkit.bootstrap.fixtures.FixtureResult;
import dev.seedkit.bootstrap.fixtures.Suite;
import dev.seedkit.bootstrap.fixtures.TestedCompiler;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.provenance.Provenance.Ran;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Uses an unpacked compiler: asks for its version, and has it build the smoke fixture, which then runs. */
final class Trial {
    private final Machine machine;
    private final Workspace workspace;
    private final Unpacked unpacked;
    private final String compiler;
    private @Nullable String version;
    private @Nullable String smoke;

    Trial(Machine machine, Unpacked unpacked, String compiler) {
        this.machine = machine;
        this.unpacked = unpacked;
        this.compiler = compiler;
        workspace = machine.workspace();
    }

    Verification run(Linkage linkage, @Nullable String expectedVersion) throws IOException {
        try {
            use(expectedVersion);
        } catch (Failure failure) {
            if (failure.exit() != ExitCode.NOT_RUN) {
                throw failure;
            }
            Failure notRun = failure.retold("the archive was not run: " + failure.summary());
            return new Verification(compiler, linkage, Ran.NOT_RUN, version, null, notRun);
        }
        Ran how = machine.platform().platform().isHost() ? Ran.NATIVE : Ran.EMULATED;
        return new Verification(
                compiler, linkage, version == null && smoke == null ? Ran.NOT_RUN : how, version, smoke, null);
    }

    private void use(@Nullable String expectedVersion) throws IOException {
        TestedCompiler tested = TestedCompiler.inPlace(workspace, unpacked.file(compiler), machine.emulator());
        Suite suite = new Suite(workspace, machine.platform(), false);
        Optional<Path> fixture = smokeFixture(suite);
        AwayFromCheckout away = new AwayFromCheckout(machine, unpacked.topFolder(), fixture.orElse(null));
        checkVersion(tested.compiler(), away, expectedVersion);
        if (fixture.isPresent()) {
            requirePassed(suite.smoke("smoke fixture", tested, away).fixtures().getFirst());
        } else {
            workspace.progress().note("the unpacked compiler built nothing, since no fixture runs a program");
        }
    }

    private Optional<Path> smokeFixture(Suite suite) throws IOException {
        try {
            return Optional.of(suite.smokeFixture().input());
        } catch (Failure failure) {
            if (failure.kind().equals("no-smoke")) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private void checkVersion(ProjectCompiler binary, AwayFromCheckout away, @Nullable String expected)
            throws IOException {
        version = machine.version(binary, "the unpacked compiler", away::move).orElse(null);
        if (version != null && expected != null && !version.equals(expected)) {
            throw Failure.failed(
                            "version-mismatch",
                            "the archive is named for version " + expected + ", but its compiler prints " + version)
                    .next("pack it again with package-release");
        }
    }

    private void requirePassed(FixtureResult result) throws IOException {
        Failure failure = result.failure();
        if (failure == null) {
            smoke = result.name();
            return;
        }
        machine.requireLoader(failure.details());
        if (failure.exit() == ExitCode.NOT_RUN) {
            throw failure;
        }
        if (workspace.manifest().link().steps().isEmpty()) {
            // Exit 3 on a machine with no toolchain, where no compiler that needs one could pass.
            var _ = workspace.toolchains().current();
        }
        throw Failure.failed("smoke-failed", "the unpacked compiler fails the smoke fixture " + result.name())
                .detail(failure.summary())
                .details(failure.details())
                .next("if it passes in the checkout, pack what it needs from there: see files and layout in [release],"
                        + " and env or smoke-files for how it finds them");
    }
}
