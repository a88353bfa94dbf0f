package dev.seedkit.bootstrap.refresh;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.diff.Comparison;
import dev.seedkit.bootstrap.generations.Difference;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.seed.LockFile;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.seed.SeedForm;
import dev.seedkit.bootstrap.seed.SeedLock;
import dev.seedkit.bootstrap.verdict.Check;
import dev.seedkit.bootstrap.verdict.SeedContent;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one seed file should hold: the fixed point's seed form, or its own content if that is current. */
final class SeedCandidate {
    private final Workspace workspace;
    private final Seed seed;
    private final SeedForm form;
    private final Code code;
    private final boolean replacesSeed;
    private @Nullable String replacedHash;
    private @Nullable String changes;
    private Check.Status bootstrap = Check.Status.NOT_RUN;

    SeedCandidate(Workspace workspace, Seed seed, Code fixedPoint) throws IOException {
        this.workspace = workspace;
        this.seed = seed;
        form = new SeedForm(workspace);
        Code fresh = form.of(fixedPoint, seed.file());
        Optional<Code> old = soundSeed();
        replacesSeed = old.isEmpty() || !form.matches(old.get(), fresh);
        code = replacesSeed ? new Code(fresh.file(), "the new seed", fresh.format(), fresh.sha256()) : old.get();
        if (replacesSeed && old.isPresent()) {
            replacedHash = LfText.sha256(seed.file());
        }
    }

    boolean replacesSeed() {
        return replacesSeed;
    }

    void checkStatically() throws IOException {
        SeedContent content = new SeedContent(workspace, seed, code.file());
        try {
            content.requireSound().forEach(warning -> workspace.progress().note(named(warning)));
        } catch (Failure failure) {
            throw refusal(failure)
                    .next("check drop-lines in [seed], and what the compiler emits for "
                            + seed.platform().platform().name());
        }
        List<Failure> failures = content.checkShims().failures();
        if (!failures.isEmpty()) {
            throw refusal(failures.getFirst());
        }
        if (replacedHash != null) {
            changes = Comparison.of(workspace.invocation(), seed.file(), code.file())
                    .summary();
        }
    }

    /** Filters and bitcode make a text that has never run, so it is bootstrapped like any seed. */
    void checkBootstrap(FixedPoint point) throws IOException {
        boolean builtAsSeed = point.generations().stream()
                .anyMatch(generation -> generation.sha256().equals(code.sha256())
                        && (generation.number() == 0
                                || workspace.manifest().link().byCompiler() == null));
        if (!builtAsSeed) {
            Code reached;
            try {
                reached = Engine.fromSeed(workspace, Policy.CHECK, code).code();
            } catch (Failure failure) {
                throw refusal(failure).next("check that drop-lines in [seed] drops nothing that the compiler needs");
            }
            if (!form.isCurrent(code, reached)) {
                throw refusal(Failure.failed("other-fixed-point", "it leads to another fixed point")
                        .details(Difference.between(point.code(), reached))
                        .next("check drop-lines in [seed]; add what varies between builds to masks"));
            }
        }
        bootstrap = Check.Status.PASSED;
    }

    void writeSeed() throws IOException {
        if (replacesSeed) {
            AtomicFile.rewrite(seed.file(), draft -> {
                try (OutputStream out = Files.newOutputStream(draft)) {
                    Files.copy(code.file(), out);
                }
            });
        }
    }

    Refreshed writeLock(Refresh.Inputs inputs) throws IOException {
        LockFile file = LockFile.beside(workspace.manifest(), seed.file());
        Optional<SeedLock> old = file.readIfIntact();
        String hash = LfText.sha256(code.file());
        String parent = replacedHash != null
                ? replacedHash
                : old.map(lock -> parentBy(lock, hash, inputs)).orElse(null);
        SeedLock lock = new SeedLock(hash, parent, inputs.source(), inputs.shims());
        boolean writesLock = !old.equals(Optional.of(lock));
        if (writesLock) {
            file.write(lock);
        }
        return new Refreshed(
                seed.name(),
                seed.platform().platform().name(),
                replacesSeed,
                file.name(),
                writesLock,
                bootstrap,
                hash,
                parent,
                changes);
    }

    /** A lock made from other source was left by the previous seed. One from today's is this seed's, even if wrong. */
    private static @Nullable String parentBy(SeedLock lock, String hash, Refresh.Inputs inputs) {
        return lock.seed().equals(hash) || lock.source().equals(inputs.source()) ? lock.parent() : lock.seed();
    }

    private Optional<Code> soundSeed() throws IOException {
        try {
            new SeedContent(workspace, seed, seed.file()).requireSound();
            return Optional.of(SeedFiles.open(workspace.manifest(), seed.file()));
        } catch (Failure failure) {
            if (failure.exit() != ExitCode.FAILED) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    private Failure refusal(Failure cause) {
        if (cause.exit() != ExitCode.FAILED) {
            throw cause;
        }
        return Failure.failed(cause.kind(), "nothing was written: the new " + seed.name() + " would fail check-seed")
                .detail(named(cause.summary()))
                .details(cause.details().stream().map(this::named).toList())
                .next(String.valueOf(cause.next()));
    }

    /** The candidate lies in a scratch folder, whose name would tell the user nothing. */
    private String named(String message) {
        return message.replace(workspace.manifest().relative(code.file()), seed.name());
    }
}
