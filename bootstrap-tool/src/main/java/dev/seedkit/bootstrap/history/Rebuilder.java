package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.diff.Comparison;
import dev.seedkit.bootstrap.generations.Emits;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.history.Link.Status;
import dev.seedkit.bootstrap.history.SeedHistory.Version;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.seed.SeedForm;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Export;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a compiler to the fixed point on the source beside a seed, and compares that with the seed. */
final class Rebuilder {
    private static final int SHOWN_CHANGES = 12;

    private final Workspace today;
    private final @Nullable Past past;
    private final @Nullable Export export;

    private interface Bootstrapping {
        FixedPoint on(Goal goal) throws IOException;
    }

    /** Without a past, it serves the working tree's seeds and a given compiler only. */
    Rebuilder(Workspace today, @Nullable Past past) throws IOException {
        this.today = today;
        this.past = past;
        export = past == null ? null : past.newExport();
    }

    Link fromCompiler(Written seed, Path compiler) throws IOException {
        return rebuild(
                seed, Link.GIVEN, Link.GIVEN, goal -> Engine.fromBinary(goal.workspace(), goal.policy(), compiler));
    }

    /** {@code restsOn} is that of the earlier seed. */
    Link fromSeed(Written seed, Version earlier, @Nullable String restsOn) throws IOException {
        return rebuild(seed, earlier.commit().id(), restsOn, goal -> {
            Code start = committed(earlier);
            try {
                return Engine.fromSeed(goal.workspace(), goal.policy(), start);
            } catch (Failure plain) {
                if (Depth.showing(plain).isEmpty()) {
                    throw plain;
                }
                return ViaHistory.search(past(), goal, start, List.of(earlier.commit()), plain);
            } finally {
                Files.delete(start.file());
            }
        });
    }

    private Link rebuild(Written seed, String builder, @Nullable String restsOn, Bootstrapping bootstrapping)
            throws IOException {
        today.progress().summary("rebuilding " + seed.describe());
        Version version = seed.version();
        try {
            Code actual = version == null
                    ? SeedFiles.open(today.manifest(), seed.today().file())
                    : committed(version);
            Workspace tree =
                    version == null ? today : past().checkOut(Objects.requireNonNull(export), version.commit());
            FixedPoint point = bootstrapping.on(new Goal(tree, Policy.CHECK, seed.commit()));
            Optional<Failure> difference = compare(seed, actual, tree, point);
            if (version != null) {
                Files.delete(actual.file());
            }
            return Link.of(seed, difference.isEmpty() ? Status.VERIFIED : Status.FAILED, difference.orElse(null))
                    .rebuilt(builder, restsOn, point.stones());
        } catch (Failure cause) {
            Failure problem = Failure.notRun(cause.kind(), seed.describe() + " cannot be rebuilt: " + cause.summary())
                    .details(cause.details())
                    .next(
                            cause.exit() == ExitCode.NOT_RUN && cause.next() != null
                                    ? cause.next()
                                    : "verify it with an independent compiler: bootstrap audit --with COMPILER");
            return Link.of(seed, Status.NOT_RUN, problem).rebuilt(builder, null, List.of());
        }
    }

    private Optional<Failure> compare(Written seed, Code actual, Workspace tree, FixedPoint point) throws IOException {
        Platform platform = seed.today().platform().platform();
        boolean foreign = !platform.equals(today.manifest().host().platform());
        Code emitted =
                foreign ? Emits.forPlatform(tree, point, tree.manifest().platformOrDefault(platform)) : point.code();
        Code expected = new SeedForm(tree).of(emitted, actual.file());
        // Today's masks count too, since a past manifest can no longer be mended.
        List<String> difference = new SeedForm(today).firstDifference(expected, actual);
        if (difference.isEmpty() || new SeedForm(tree).matches(expected, actual)) {
            return Optional.empty();
        }
        if (foreign && emitted.sha256().equals(point.code().sha256())) {
            throw Failure.notRun("foreign-seed", "the compiler emits the same for " + platform + " as for this machine")
                    .next("audit it on " + platform + ", or give that platform its own emit or env in the manifest");
        }
        if (point.namesCheckout()
                && seed.version() != null
                && today.manifest().seed().masks().isEmpty()) {
            throw Failure.notRun("names-checkout", "the compiler writes its checkout's path into its output")
                    .details(difference)
                    .next("add a pattern for that path to masks in [seed]");
        }
        Comparison whole = Comparison.of(today.invocation(), expected.file(), actual.file());
        return Optional.of(
                Failure.failed("seed-not-from-source", seed.describe() + " is not what its source gives")
                        .detail(seed.name() + " (+) differs from the rebuilt fixed point (-)")
                        .details(difference)
                        .detail("in all: " + whole.summary())
                        .details(
                                whole.ir() == null
                                        ? List.of()
                                        : whole.details().stream()
                                                .limit(SHOWN_CHANGES)
                                                .toList())
                        .next(
                                "review it: the seed was edited, came from another compiler, was behind, or has a stamp to mask"));
    }

    private Code committed(Version version) throws IOException {
        Path file = past().seed(version.commit(), version.name())
                .orElseThrow(() -> Failure.failed("no-seed", version.name() + " is not a plain file there"));
        return Code.of(file, version.name(), CodeFormat.byName(file));
    }

    private Past past() {
        return Objects.requireNonNull(past);
    }
}
