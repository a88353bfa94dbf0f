package dev.seedkit.bootstrap.embedding;

import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.seed.LockFile;
import dev.seedkit.bootstrap.seed.SeedLock;
import dev.seedkit.core.files.ByteText;
import dev.seedkit.core.manifest.Manifest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where a seed does not name its copies, only its lock knows which shim each text was made from. */
final class Swaps {
    private Swaps() {}

    /** The shims that now have the text that the lock gives to another. {@code seed} may be a candidate for {@code kept}. */
    static List<ShimFinding> find(Manifest manifest, Path kept, Path seed, List<Shim> shims) throws IOException {
        LockFile file = LockFile.beside(manifest, kept);
        SeedLock lock = file.readIfUsable().orElse(null);
        if (lock == null) {
            return List.of();
        }
        Map<String, Shim> byName = new TreeMap<>();
        for (Shim shim : shims) {
            byName.put(SeedLock.nameOf(manifest, manifest.root().resolve(shim.path())), shim);
        }
        List<ShimFinding> findings = new ArrayList<>();
        for (Map.Entry<String, Shim> named : byName.entrySet()) {
            Shim shim = named.getValue();
            String now = LfText.sha256(manifest.root().resolve(shim.path()));
            if (now.equals(lock.shims().getOrDefault(named.getKey(), now))) {
                continue;
            }
            for (Map.Entry<String, String> then : lock.shims().entrySet()) {
                Shim other = byName.get(then.getKey());
                // Two equal shims may differ in the newlines at their ends, and so in their hashes.
                if (then.getValue().equals(now)
                        && (other == null || !other.text().equals(shim.text()))) {
                    String hint = "its text is there only as " + then.getKey() + ", says " + file.name()
                            + "\nif the compiler does not tell the two apart, delete that lock";
                    findings.add(new ShimFinding.Missing(shim, ByteText.encode(hint)));
                    break;
                }
            }
        }
        return findings.isEmpty() || lock.seed().equals(LfText.sha256(seed)) ? findings : List.of();
    }
}
