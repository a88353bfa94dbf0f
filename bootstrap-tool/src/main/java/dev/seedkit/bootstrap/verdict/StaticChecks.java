package dev.seedkit.bootstrap.verdict;

import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.seed.LockFile;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.bootstrap.seed.SeedLock;
import dev.seedkit.bootstrap.verdict.Check.Name;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.process.Background;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The two checks that only read a seed: it is sound, and it embeds today's shims. */
record StaticChecks(Seed seed, Check sound, Check shims, List<Verdict.Warning> warnings) {
    static StaticChecks of(Workspace workspace, Seed seed) throws IOException {
        Manifest manifest = workspace.manifest();
        List<Verdict.Warning> warnings = new ArrayList<>();
        SeedContent content = new SeedContent(workspace, seed, seed.file());
        // Hashing takes as long as reading the seed does, and needs nothing from that.
        Background<Check> locked = Background.start(() -> Check.attempt(Name.SOUND, seed, () -> lock(manifest, seed)));
        Check readable = Check.attempt(Name.SOUND, seed, () -> {
            content.requireSound().forEach(text -> warnings.add(new Verdict.Warning(seed.name(), text)));
            return Check.passed(Name.SOUND, seed, "");
        });
        if (readable.status() != Check.Status.PASSED) {
            return new StaticChecks(seed, readable, Check.skipped(Name.SHIMS, seed, "the seed is not sound"), warnings);
        }
        Check shims = content.checkShims();
        return new StaticChecks(seed, locked.result(), shims, warnings);
    }

    boolean failed() {
        return sound.status() == Check.Status.FAILED || shims.status() == Check.Status.FAILED;
    }

    private static Check lock(Manifest manifest, Seed seed) throws IOException {
        LockFile file = LockFile.beside(manifest, seed.file());
        Optional<SeedLock> lock = file.read();
        if (lock.isEmpty()) {
            return Check.passed(Name.SOUND, seed, "it has no lock");
        }
        String actual = LfText.sha256(seed.file());
        if (!actual.equals(lock.get().seed())) {
            throw Failure.failed("lock-mismatch", "the seed " + seed.name() + " does not match its lock " + file.name())
                    .detail("in the lock: " + lock.get().seed())
                    .detail("the seed:    " + actual)
                    .detail("one of them was edited, merged or committed without the other")
                    .at(file.name(), 1)
                    .next("restore both from git; or, if you trust this seed, run bootstrap gen-seed");
        }
        return Check.passed(Name.SOUND, seed, "it matches its lock");
    }
}
