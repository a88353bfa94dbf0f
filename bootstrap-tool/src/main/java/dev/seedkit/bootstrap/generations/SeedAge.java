package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.seed.LockFile;
import dev.seedkit.bootstrap.seed.SeedLock;
import dev.seedkit.core.manifest.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Guesses, before anything runs, whether the compiler will emit other bytes than the seed's, so that the seed's binary
 * will be thrown away. A wrong guess costs time and changes no result.
 */
final class SeedAge {
    // A checkout writes its files in any order, within about this long.
    private static final long CHECKOUT_MILLIS = 1000;

    private SeedAge() {}

    static boolean looksBehind(Manifest manifest, Path seed) throws IOException {
        // Filters and masks are declared because even a current seed differs from what is emitted.
        if (!manifest.seed().dropLines().isEmpty() || !manifest.seed().masks().isEmpty()) {
            return true;
        }
        Optional<SeedLock> lock = LockFile.beside(manifest, seed).readIfUsable();
        if (lock.isPresent() && lock.get().seed().equals(LfText.sha256(seed))) {
            return !lock.get().source().equals(CompilerSources.contentHash(manifest));
        }
        long written = Files.getLastModifiedTime(seed).toMillis();
        return CompilerSources.likely(manifest).stream()
                .anyMatch(source -> source.toFile().lastModified() > written + CHECKOUT_MILLIS);
    }
}
