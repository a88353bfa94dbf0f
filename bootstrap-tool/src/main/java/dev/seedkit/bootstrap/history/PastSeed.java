package dev.seedkit.bootstrap.history;

import dev.seedkit.core.git.Commit;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** This machine's seed as a commit has it, under whatever name it had then. */
public final class PastSeed {
    private PastSeed() {}

    /** A scratch file, or empty if the commit has no seed. */
    public static Optional<Path> copy(Workspace today, Commit commit) throws IOException {
        Optional<Past> past = Past.of(today);
        if (past.isEmpty()) {
            return Optional.empty();
        }
        String name = new SeedHistory(past.get(), today.manifest().host().platform()).nameIn(commit);
        return past.get().seed(commit, name);
    }
}
